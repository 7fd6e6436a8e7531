"""Where the live providers are. None is called unless ELO_LIVE_DATA is set."""

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from elo.settings import settings


class TravelSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ELO_", env_ignore_empty=True, hide_input_in_errors=True
    )

    provider_timeout: float = Field(6, gt=0, le=8)  # a step may also wait for the model

    advisories_url: str = "https://cadataapi.state.gov"
    tavily_url: str = "https://api.tavily.com"
    tavily_key: SecretStr | None = None
    open_meteo_url: str = "https://api.open-meteo.com"
    open_meteo_key: SecretStr | None = None
    frankfurter_url: str = "https://api.frankfurter.dev"
    visa_matrix_url: str = "https://raw.githubusercontent.com/imorte/passport-index-data/main"
    travelpayouts_url: str = "https://api.travelpayouts.com"
    travelpayouts_key: SecretStr | None = None
    wikidata_url: str = "https://query.wikidata.org"
    wikidata_user_agent: str = "elo-travel-planner"  # Wikimedia asks for a contact in it


def live_settings() -> TravelSettings | None:
    return TravelSettings() if settings().live_data else None
