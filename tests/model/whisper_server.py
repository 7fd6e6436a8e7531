"""Serves Whisper and piper at OpenAI's transcription and speech routes. Prints its port."""

import io
import json
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy
import soundfile
import soxr
import torch
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-tiny"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 16_000

torch.set_num_threads(1)
processor = WhisperProcessor.from_pretrained(MODEL)
model = WhisperForConditionalGeneration.from_pretrained(MODEL)
voice = PiperVoice.load(
    *(hf_hub_download("rhasspy/piper-voices", VOICE + x) for x in ("", ".json"))
)


def speak(text):
    """As messengers record it: Opus in OGG. With no noise, every run says it alike."""
    chunks = voice.synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    samples = numpy.concatenate([chunk.audio_float_array for chunk in chunks])
    samples = soxr.resample(samples, voice.config.sample_rate, RATE)
    soundfile.write(note := io.BytesIO(), samples, RATE, format="OGG", subtype="OPUS")
    return note.getvalue()


def transcribe(note):
    samples, rate = soundfile.read(io.BytesIO(note))
    heard = processor(soxr.resample(samples, rate, RATE), sampling_rate=RATE, return_tensors="pt")
    return processor.batch_decode(model.generate(**heard), skip_special_tokens=True)[0]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/audio/speech":
            answer = speak(json.loads(body)["input"])
        else:
            head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
            parts = message_from_bytes(head + body, policy=policy.HTTP).iter_parts()
            note = next(part for part in parts if part.get_filename()).get_payload(decode=True)
            answer = json.dumps({"text": transcribe(note)}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)


server = HTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
