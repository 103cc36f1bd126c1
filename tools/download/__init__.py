"""Builds the download, a folder that runs without Python, into dist/; packs it; and checks it.

python tools/dev.py app            build, pack and check
python tools/dev.py app --check    only check the archive that is there
"""
