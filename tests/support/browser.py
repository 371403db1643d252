"""Stands in for Chromium on its DevTools pipe. To print, it runs the script that it is given first.

The script finds the page in $page and writes $pdf. If it fails or writes nothing, the browser ends.
"""

import base64
import json
import os
import subprocess
import sys
import threading
from urllib.parse import unquote

lock = threading.Lock()
pages = {}


def reply(command, **result):
    text = json.dumps({"id": command["id"], "result": result}, separators=(",", ":"))
    with lock:
        os.write(4, text.encode() + b"\0")


def print_page(command):
    page = pages[command["sessionId"]]
    pdf = page + ".pdf"
    status = subprocess.call(["sh", *sys.argv[1:]], env={**os.environ, "page": page, "pdf": pdf})
    if status or not os.path.exists(pdf):
        os._exit(status)
    with open(pdf, "rb") as file:
        reply(command, data=base64.b64encode(file.read()).decode())


def answer(command):
    if command["method"] == "Page.navigate":
        pages[command["sessionId"]] = unquote(command["params"]["url"].removeprefix("file://"))
    if command["method"] == "Page.printToPDF":
        threading.Thread(target=print_page, args=[command], daemon=True).start()
    elif command["method"] == "Runtime.evaluate":
        reply(command, result={"value": os.path.basename(pages[command["sessionId"]]) + " "})
    else:
        reply(command, targetId=str(command["id"]), sessionId=str(command["id"]))


received = b""
while chunk := os.read(3, 65536):
    *commands, received = (received + chunk).split(b"\0")
    for text in commands:
        answer(json.loads(text))
