- id: llm-pi-ai
  config:
    providers:
      openai: {baseURL: "http://127.0.0.1:1"}
- insert:
    - {id: providers, name: ./providers.mjs}
