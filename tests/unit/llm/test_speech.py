import pytest

from elo.cli.diagnosis import checks
from elo.llm import speech
from elo.net.outbound import LastingError
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import settings_from


def test_with_no_service_the_cause_names_the_setting():
    with pytest.raises(LastingError, match="ELO_SPEECH_BASE_URL is not set"):
        speech.transcribe(b"sound", "ogg", "audio/ogg", 1)


def test_the_doctor_has_silence_transcribed():
    assert checks.transcription().remedy is None
    with (
        HttpStub(in_turn(Reply(json={"text": ""}), Reply(401))) as service,
        settings_from({"ELO_SPEECH_BASE_URL": service.url}),
    ):
        well, refused = checks.transcription(), checks.transcription()
    assert well.remedy is None and b"WAVE" in service.requests[0].body
    assert "401" in refused.seen and "ELO_SPEECH_API_KEY" in refused.remedy
