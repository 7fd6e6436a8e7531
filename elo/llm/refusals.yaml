# Causes that a status does not tell, by a phrase of the error's code or message, in small letters.
# They hold for every service, since gateways pass a provider's errors on.
no_credit:
  - insufficient_quota # OpenAI, as 429
  - billing_hard_limit_reached
  - credit balance is too low # Anthropic, as 400
  - reached your specified api usage limits
  - prepayment credits are depleted # Gemini, as 429
bad_key:
  - invalid_api_key
  - api key not valid # Gemini, as 400
  - pass a valid api key
  - api key expired
# The schema's next form mends these, though they name no parameter.
schema:
  - can handle the requested parameters # OpenRouter, as 404, to `require_parameters`
  - request contains an invalid argument # Gemini

# A service's words are shown without those that the prompt has too. These say nothing of anyone.
common_words: >-
  a access account again an and api are as at balance be billing by can check credit credits current
  details do does error exist for found from has have in invalid is it json key limit low may message
  model more no not of on one only or parameter per plan please quota rate request requests schema
  temperature that the this time to tokens too try type use value was with you your
