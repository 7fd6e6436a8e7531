# How each service wants to be asked. `Profile` in profiles.py explains the keys.
# A profile is `other` with its own keys on top, and then those of each pattern in `models` that the model's name has.

other:
  token_limit: [max_tokens, max_completion_tokens]
  schemas: [json_schema, json_object, prompt]
  reasoning: &reasoning_effort
    none: {reasoning_effort: none}
    minimal: {reasoning_effort: minimal}
    low: {reasoning_effort: low}
    medium: {reasoning_effort: medium}
    high: {reasoning_effort: high}
  thinks_least_by_default: false
  models:
    claude: &claude # whoever resells it
      schema_limits: {unions: 16}
      takes_loose_schemas: false

# For a service that accepts a schema and then ignores it.
plain:
  schemas: [prompt]

# developers.openai.com/api/docs/guides/structured-outputs
openai: &openai
  address: (^|\.)api\.openai\.com$
  root: /v1
  token_limit: [max_completion_tokens, max_tokens]
  schema_limits: {properties: 5000, enum_values: 1000, depth: 10}
  thinks_least_by_default: true
  models:
    ^(ft:)?(chat)?gpt-[34]|-chat: {reasoning: {}}
    ^gpt-5(-mini|-nano)?(-20|$): {least_effort: minimal, takes_temperature: false}
    ^o\d: {least_effort: low, takes_temperature: false}

# learn.microsoft.com/azure/foundry/openai/api-version-lifecycle, and how-to/structured-outputs
azure:
  <<: *openai
  address: \.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$
  root: /openai/v1
  key_header: api-key
  api_versions: {/openai/deployments/: "2024-10-21"}
  schema_limits: {properties: 100, enum_values: 500, depth: 5}

# openrouter.ai/docs: structured-outputs, reasoning-tokens
openrouter:
  address: (^|\.)openrouter\.ai$
  root: /api/v1
  schemas: [json_schema, both, prompt]
  beside_schema: {provider: {require_parameters: true}} # or it may pick a host that ignores the schema
  reasoning:
    none: {reasoning: {effort: none}}
    minimal: {reasoning: {effort: minimal}}
    low: {reasoning: {effort: low}}
    medium: {reasoning: {effort: medium}}
    high: {reasoning: {effort: high}}
  thinks_least_by_default: true

# platform.claude.com/docs/en/api/openai-sdk, and build-with-claude/structured-outputs/schema-rules
anthropic:
  <<: *claude
  address: ^api\.anthropic\.com$
  root: /v1
  schemas: [both, prompt] # it documents response_format as ignored
  takes_temperature: false
  reasoning: {none: {thinking: {type: disabled}}} # it ignores reasoning_effort
  thinks_least_by_default: true
  models:
    -4-[56]: {takes_temperature: true}
    fable|mythos|(opus|sonnet)-5-5: {least_effort: low}

# ai.google.dev/gemini-api/docs/openai
gemini:
  address: ^generativelanguage\.googleapis\.com$
  root: /v1beta/openai
  least_effort: low # the newer models cannot stop thinking, and only some take minimal
  takes_temperature: false
  thinks_least_by_default: true
  models:
    gemini-2: {takes_temperature: true}
    flash-lite: {least_effort: minimal}
    gemini-2\.5-flash: {least_effort: none}

# api-docs.deepseek.com/guides: json_mode, thinking_mode
deepseek:
  address: ^api\.deepseek\.com$
  schemas: [json_object, prompt]
  reasoning:
    <<: *reasoning_effort
    none: {thinking: {type: disabled}}
  thinks_least_by_default: true

# docs.ollama.com/api/openai-compatibility, and capabilities/structured-outputs
ollama: &ollama
  address: :11434$
  root: /v1
  reasoning:
    <<: *reasoning_effort
    minimal: {reasoning_effort: low}
  thinks_least_by_default: true
  models:
    gpt-oss: {least_effort: low}
    "[:-]cloud$": {schemas: [prompt]} # its cloud ignores a schema

ollama-cloud:
  <<: *ollama
  address: ^ollama\.com$
  schemas: [prompt]

# docs.vllm.ai: features/reasoning_outputs
vllm:
  root: /v1
  reasoning:
    none: &template_off {chat_template_kwargs: {enable_thinking: false}}
    minimal: {reasoning_effort: low}
    low: {reasoning_effort: low}
    medium: {reasoning_effort: medium}
    high: {reasoning_effort: high}
  thinks_least_by_default: true

# github.com/ggml-org/llama.cpp: tools/server/README.md
llama.cpp:
  root: /v1
  reasoning:
    none: *template_off
    minimal: {chat_template_kwargs: {reasoning_effort: low}}
    low: {chat_template_kwargs: {reasoning_effort: low}}
    medium: {chat_template_kwargs: {reasoning_effort: medium}}
    high: {chat_template_kwargs: {reasoning_effort: high}}
  thinks_least_by_default: true
