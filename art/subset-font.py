#!/usr/bin/env python3
"""Cuts BM JUA down to the glyphs that it really draws, as data/font/castle-round.ttf.

Usage: art/subset-font.py BMJUA_ttf.ttf   (from Debian's fonts-woowa-bm; needs fonttools)

The licence reserves the font's name for unmodified copies, so the subset gets another.
"""
import pathlib
import sys

from fontTools import subset
from fontTools.ttLib import TTFont

font = TTFont(sys.argv[1], recalcTimestamp=False)
outlines = font["glyf"]
drawn = [code for code, name in font.getBestCmap().items() if outlines[name].numberOfContours]
subsetter = subset.Subsetter(subset.Options(hinting=False, name_IDs=[0, 13, 14]))
subsetter.populate(unicodes=drawn + [ord(" ")])
subsetter.subset(font)
for name_id, text in {1: "Castle Round", 2: "Regular", 4: "Castle Round", 6: "CastleRound"}.items():
    font["name"].setName(text, name_id, 3, 1, 0x409)
font.save(pathlib.Path(__file__).parent.parent / "data/font/castle-round.ttf")
