"""Speech to text, through any OpenAI-compatible transcription service."""

import io
import wave

from elo.net import outbound
from elo.net.outbound import LastingError, OutboundError
from elo.settings import settings


def transcribe(sound: bytes, extension: str, media_type: str, timeout: float) -> str:
    """Returns the words, or raises OutboundError. Services decode it by the extension."""
    given = settings()
    if not given.speech_base_url:
        raise LastingError("ELO_SPEECH_BASE_URL is not set")
    key = given.speech_api_key and given.speech_api_key.get_secret_value().strip()
    reply = outbound.request(
        "POST",
        f"{given.speech_base_url.strip().rstrip('/')}/audio/transcriptions",
        timeout=timeout,
        headers={"Authorization": f"Bearer {key}"} if key else None,
        data={"response_format": "json"}
        | ({"model": given.speech_model} if given.speech_model else {}),
        files={"file": (f"note.{extension}", sound, media_type)},
    )
    if not reply.ok:
        failure = OutboundError if reply.is_worth_retrying else LastingError
        raise failure(f"the transcription service answered {reply.status}")
    match reply.json():
        case {"text": str(text)}:
            return text
    raise LastingError("the transcription service's answer has no text")


def check(timeout: float) -> None:
    """Has a second of silence transcribed, which tries the address, the key and the model."""
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 16_000))
    transcribe(sound.getvalue(), "wav", "audio/wav", timeout)
