"""Checks each proof in browser_engine/games in full, and records the digests if all pass."""

import hashlib
import subprocess
import sys
from pathlib import Path

from browser_engine.solving import PROOF_DIGESTS, PROOF_SUFFIX

GAMES = Path(__file__).parent.parent / "browser_engine" / "games"

digests = []
for proof in sorted(GAMES.glob(f"*{PROOF_SUFFIX}")):
    data = proof.read_bytes()  # Once, so that what is recorded is what was checked.
    check = ["check", "--game", proof.name.partition(".")[0], "--format", "proof", "-"]
    if status := subprocess.run([sys.executable, "-m", "generator", *check], input=data).returncode:
        sys.exit(status)
    digests.append(f"{hashlib.sha256(data).hexdigest()}  {proof.name}\n")
(GAMES / PROOF_DIGESTS).write_bytes("".join(digests).encode())
