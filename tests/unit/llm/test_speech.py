import pytest

from elo.llm import speech
from elo.net.outbound import LastingError


def test_with_no_service_the_cause_names_the_setting():
    with pytest.raises(LastingError, match="ELO_SPEECH_BASE_URL is not set"):
        speech.transcribe(b"sound", "ogg", "audio/ogg", 1)
