- insert:
    - id: broken
      name: ./broken.mjs
