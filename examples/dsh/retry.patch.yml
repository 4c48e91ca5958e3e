# DSH finds a relative name from the profile's folder. The experiment copies the plugin there.
- insert:
    - id: retry-reads
      name: ./retry-plugin.mjs
