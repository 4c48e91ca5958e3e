- insert:
    - id: shop
      name: ./shop.mjs
