"""The king, queen and jack from the waist up, in the notation of `pen`.

`robe`, `trim` and `hair` are colours that `courts` chooses. A robe meets its other end at y = 70.
"""

FACE = """
whole shape skin 0,22 9,22 9.3,34 ~9,41 ~3.5,46 0,46
"""

# The features are drawn apart from the face, so that moving them sideways turns the head.
FEATURES = """
both dots:1.8 blush 5.5,37.2
both fill paper 2,32.3 ~4.2,30.2 6.6,32.3 ~4.2,34 2,32.3
both dots:1.1 navy 4.2,32.2
both line:0.6 navy 1.9,32.4 ~4.2,29.9 6.9,32.3
both line:0.55 navy 1.8,29.4 ~4.4,27.8 7.1,29.4
line:0.45 bronze 0.5,32 1.6,37.2 ~0,38.3 -1.3,37.4
"""
MOUTHS = {
    "K": "whole fill red 0,40.5 2.8,41 ~1.6,43.2 0,43",
    "Q": "whole fill red 0,40.3 ~0.9,39.5 ~1.8,40.3 3,40.2 ~1.8,42.5 0,42.5",
    "J": """
        line:0.6 wine -3,40.2 ~0,42 3.2,39.9
        line:0.5 blush -1.2,42.5 ~0,42.9 1.2,42.5
    """,
}

KING = """
whole shape robe 0,44 13,44.5 ~32,48 ~39,56 39,73 0,73
both line:1.2 gold 31,53 ~36.4,58 36.4,73
whole shape trim 0,46 13,46 13,73 0,73
whole line:1.3 gold 0,62 11,55
both shape gold 20,48 31,51 ~21.5,59 21.5,73 14,73
both shape paper 8,44 ~20,44 28.5,49.5 ~18.5,58 18.5,73 10.5,73 ~10.5,56 8,44
both gems:1.5 navy 22,50 15,51.5 16.2,57.5 14.4,63.5 14.5,70
whole shape hair 0,22 11,22 ~14.5,28 ~13,35 ~18,41 ~15,47 9,46 0,46
both line:0.45 navy 11,27 ~11,37 ~15,41 ~14,44 12,43
"""
BEARDS = {
    "♠": "whole shape hair 0,39 ~6,39.5 9.3,34 ~11,47 ~4,51 0,58",
    "♥": "whole shape hair 0,39 ~6,39.5 9.3,34 ~11.5,45 ~6,53.5 0,53.5",
    "♦": "whole shape hair 0,39 ~6,39.5 9.3,34 ~10,43 ~9,49 8,54 ~4,55.5 0,55.5",
    "♣": "whole shape hair 0,39 ~6,39.5 9.3,34 ~11.5,48 4.5,57 ~2,55 0,52",
}
KING_FRONT = """
both line:0.4 navy 6.6,44 ~6.5,48 4.3,51.5
both line:0.4 navy 2.6,45.5 ~2.8,48 1.6,50.5
both shape hair 0,38.6 ~2.5,37.4 ~5.5,40 8,39.4 ~6,43 ~2,41.2 0,40.4
whole shape trim 0,12 ~11,12 11,23 0,23
whole shape gold 0,10.5 ~1.5,17 4,18.5 ~6,17 7.4,12 ~8,17 10,18.3 ~12.5,17 15,13 11.5,24 0,24
both beads:1.3 paper 7.4,11.8 15,12.8
beads:1.4 paper 0,10.4
whole shape gold 0,21.5 ~6,21.5 12,22.3 11.4,26.4 ~6,25.6 0,25.6
gems:1.8 red 0,23.6 8.4,24 -8.4,24
both dots:0.8 navy 4.2,23.6
"""

QUEEN = """
whole shape paper 0,50 14,52 22.5,40 ~22.5,35.5 20,35 ~20,30.5 16,30.5 0,40
both line:0.45 bronze 12,48 22,40.2 12,43 19.8,35.2
whole shape robe 0,48 14,49 ~27,49.4 ~38,56 38,73 0,73
both line:1.2 gold 21,52.2 ~35.6,54 35.6,73
whole shape hair 0,19 ~12,19 ~14,31 ~13,38 ~19,47 ~16,55 8,55 0,50
both line:0.45 navy 11,29 ~10,39 ~15.5,47 13.6,52
both line:0.45 navy 8,42 ~11.5,46 11.5,50
both shape paper 20,52 ~21.6,60 20,73 12,73
both line:0.45 bronze 20.4,63 16,66.4 20.2,66.4 15,70 20,70
whole shape gold 0,49 12,50 21,51.5 ~20,62 ~13,67 13,73 0,73
whole shape trim 0,49 11,50 17,51 ~16,61 ~9.4,66 9.4,73 0,73
both dots:0.75 paper 18.3,54.5 17.3,58 15.4,61.4 13,64.4 11.5,68
whole shape paper 0,49 10,49.4 14,50.4 ~12,60.5 0,60.5
whole shape skin 0,42 3.8,42 ~3.6,48.5 10.6,49.6 ~9,57.4 0,57.4
both dots:0.8 red 4.4,48.6 3.4,50.3 1.9,51.5
gems:2.2 blue 0,53.3
"""
QUEEN_FRONT = """
both shape hair 0,20 ~11,20 ~11.6,30 9.6,36 ~9,27.5 ~3,27 0,23.6
both beads:1.2 paper 9.7,39
whole shape gold 0,11 3,17 6.5,13.6 7.6,18.6 12.5,16.4 9.6,23.6 ~5,21.2 0,21.4
both beads:1.2 paper 6.5,13.2 12.6,16
beads:1.4 paper 0,10.8
gems:2 red 0,18
both dots:0.9 blue 5.6,19.4
"""

JACK = """
whole shape robe 0,46 12,47 ~31,49 ~38,57 38,73 0,73
both line:1.2 gold 29,53.2 ~35.4,58 35.4,73
whole shape gold 0,46 12,47 20,48.4 20,73 0,73
both fill trim 2,47 6,47 6,73 2,73
both fill trim 10,47.2 14,47.6 14,73 10,73
both shape trim 17,47.6 ~27,47.6 32,53 ~24,54 20,60 ~20,52 17,47.6
both dots:0.8 gold 21.8,53.6 24.4,51.6
shape navy -20,51 -14.5,48 8,73 -3.5,73 -20,54.6
dots:1 gold -15.6,53.2 -11.8,57.2 -8,61.2
whole shape hair 0,22 11,22 ~14,30 ~13,37 ~16.5,41 ~13,45 7,44 0,44
both line:0.45 navy 11,29 ~10.6,37 ~13.5,41 11,42.4
whole shape skin 0,42 4.6,42 4.6,49 0,52
both shape paper 0,50 5.4,44.6 12,47.4 7,54.6
"""
JACK_FRONT = """
shape hair -9.6,23 9.6,23 9.6,31 ~8,27 5,26.4 ~-2,28.4 -7,26.6 -9.6,31
shape paper -7,21 ~-6,10 ~-14,8.5 -20.4,13 -17.4,13.6 -19.6,17 -16,16.4 -17,20 ~-12,17.5 -7,21
line:0.45 bronze -8,19.5 ~-11,11.4 -17.6,12.4
shape robe -11,24 ~-14,17 ~-3,13 ~13,12 ~20,18 ~16,23 11,24
line:0.6 gold -1,21 ~0,16 4,13.8
line:0.6 gold 5,21 ~7,16 11.4,14.6
line:0.6 gold 10.5,21.6 ~13,18 16.6,17.4
shape gold -11.6,21.6 ~0,19.4 11.8,22 11.2,25.8 ~0,23.4 -11.2,25.6
beads:2.2 trim -7.4,22
"""

# Sleeves end behind the belt, so that nothing has to match across the middle.
BELT = """
both shape gold 20,67.4 39,67.4 39,73 20,73
both gems:1.7 wine 24,70 29.7,70 35.4,70
"""

# These are drawn about x = 0 and moved aside. The hand closes on them at y = 55.
HAND = """
shape trim -3.8,58 3.8,58 ~4.6,64 7.6,68 -7.6,68 ~-4.6,64 -3.8,58
line:0.6 gold -2,61 -3.4,68
line:0.6 gold 2,61 3.4,68
shape paper -3.8,57.4 3.8,57.4 4.5,60.8 -4.5,60.8
shape skin -3,51.4 ~1,50.4 ~4,51.6 ~3.8,57.6 -2.4,57.6 ~-4.2,55 -3,51.4
line:0.35 navy -3.2,53.4 1,53.2
line:0.35 navy -3.2,55.5 1,55.4
"""
STAFF = "whole shape gold 0,24 1,24 1,56 0,56"
STEM = """
line:1 navy 0,26 0,54
shape blue 0,46 ~0.6,38.6 7,37 ~6.6,44.6 0,46
shape blue 0,41 ~-0.6,34.6 -6,33 ~-5.6,40 0,41
"""
HELD = {
    "sword": """
        whole shape silver 0,10 2.6,15 2.3,45 0,45
        line:0.4 navy 0,15 0,45
        whole shape gold 0,44 ~4,45 7,42.6 ~7.6,47.4 1.3,47.6 1.3,54 0,54
        gems:1.4 red 0,46
    """,
    "sceptre": f"""{STAFF}
        whole shape gold 0,10 1.2,10 1,12.4 3.4,12.2 3.4,14.6 1,14.4 1,19 0,19
        beads:5 robe 0,22
        line:1.4 gold -4.6,22 4.6,22
        line:1.4 gold 0,17.4 0,22
        beads:1.9 gold 0,29 0,45
    """,
    "axe": f"""{STAFF}
        shape silver -4.6,19.6 1,18.6 ~4.6,18 6,13.6 ~13,22 6,30.4 ~4.6,26 1,25.4 -4.6,24.4 -7,22
        whole shape gold 0,11 1.7,16 1.7,28 0,28
        dots:0.8 red 0,20 0,24
    """,
    "mace": f"""{STAFF}
        whole shape gold 0,10.6 2.6,15 6.6,14.6 5,19 7.6,22.4 3.4,24 ~1.6,27 2.4,30 0,30
        beads:2.6 red 0,20
        beads:1.9 trim 0,37 0,45
    """,
    "rose": f"""{STEM}beads:3.2 red 0,17.8 4,20.7 2.5,25.4 -2.5,25.4 -4,20.7
        beads:3.1 wine 0,22
        dots:1.5 gold 0,22
    """,
    "tulip": f"""{STEM}whole shape gold 0,14 ~4,18 3,24 0,26
        both shape red 0,29 ~7.6,28 5.6,16 ~-1,20 0,29
    """,
    "lily": f"""{STEM}both shape paper 0,28 ~1,18 ~7.6,17.6 7.6,24 ~4,21 0,28
        whole shape paper 0,12 ~5.4,19 0,28
        beads:1.7 gold 0,27.6
    """,
    "mirror": f"""{STAFF}
        gems:2.6 red 0,14.4
        beads:7.2 gold 0,24
        beads:5 silver 0,24
        line:0.9 paper -2.6,24.4 0.6,21
        beads:1.9 red 0,33
    """,
    "spear": f"""{STAFF}
        whole shape silver 0,10 ~1.6,17 4.2,21 1,26 0,26
        line:0.4 navy 0,13 0,26
        whole shape red 0,27 1.6,27 ~3.6,30 3.6,35 1.6,33.6 0,35.6
        beads:1.7 gold 0,27
    """,
    "torch": f"""{STAFF}
        shape red -3,29 ~-8,24 -4,17 -2.6,19.6 ~-3,14 1.6,10.6 ~1,15 ~8,22 3,29
        fill gold -1.6,29 ~-4,25 0.4,19.4 ~4.4,26 1.6,29
        whole shape gold 0,28.4 5,28.4 ~4.6,33 1,35 0,35
    """,
    "pennant": f"""{STAFF}
        shape robe 0,16 ~5,14 10.6,17 7,22 10.6,28 ~5,25.6 0,28
        gems:2.6 gold 4,21.4
        whole shape gold 0,14 1,14 1,30 0,30
        beads:1.8 gold 0,12.6
    """,
    "key": f"""{STAFF}
        shape gold 0,13 7,13 7,16 4.6,16 4.6,18.6 7,18.6 7,21.6 0,21.6
        whole shape gold 0,11 1.4,11 1.4,40 0,40
        beads:4.8 gold 0,43
        beads:2.2 ivory 0,43
        beads:2 red 0,33
    """,
}
