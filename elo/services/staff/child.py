"""Reads `{url, notice}` from its input and sends it. On a failure it prints why, and exits 1."""

import json
import sys

import apprise


def fault_in_sending(url: str, notice: dict[str, str] | None) -> str | None:
    asset = apprise.AppriseAsset(app_id="elo", app_desc="elo", image_path_mask=False)
    recipient = apprise.Apprise(asset=asset)
    if not (service := apprise.Apprise.instantiate(url, asset=asset)):
        return "it is not an apprise URL"
    recipient.add(service)
    text = apprise.NotifyFormat.TEXT
    if notice and not recipient.notify(notice["body"], notice["title"], body_format=text):
        return f"{service.service_name} did not take the notice"
    return None


if __name__ == "__main__" and (fault := fault_in_sending(**json.load(sys.stdin))):
    print(fault)
    sys.exit(1)
