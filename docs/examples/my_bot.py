# Takes the centre if it can, and else any cell: noughts match bot:"python3 my_bot.py" level:4

import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    centre: int = turn["width"] * (turn["height"] // 2) + turn["width"] // 2 + 1
    cell: int = centre if centre in turn["legal"] else random.choice(turn["legal"])
    print(cell, flush=True)
