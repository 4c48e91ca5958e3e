- insert:
    - id: misfire-file-checksum
      name: misfire-file-checksum
