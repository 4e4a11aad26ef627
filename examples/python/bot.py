"""A Minpentai bot: it shoots at a tower that it knows of, and builds with the rest."""
import json, random, sys

def hits_tower(glider, view):
    """Whether a glider such as "G12,3:W" would fly straight into an opposing tower."""
    square, heading = glider[1:].split(":")
    things = {f"{t['x']},{t['y']}": t for t in view["rocks"] + view["marks"] + view["pieces"]}
    for _ in range(view["interval"]):
        square, heading = neighbours[square].get(heading, (None, None))
        if square is None or square in things:
            thing = things.get(square, {})  # a rock has no seat, and a mark no kind
            return thing.get("seat", 1) != 1 and thing.get("kind", "tower") == "tower"

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        neighbours = message["board"]["neighbours"]
        random.seed(message["seed"])
    elif message["type"] == "turn":
        view, legal = message["view"], message["legal"]
        random.shuffle(legal)
        shots = [move for move in legal if move[0] == "G" and hits_tower(move, view)][:1]
        used = [shot[1:].split(":")[0] for shot in shots]
        towers = [move for move in legal if move[0] == "T" and move[1:] not in used]
        turn = (shots + towers[:view["towersPerTurn"]])[:2]  # 8 points buy any two
        print(json.dumps({"action": " ".join(turn) or "-"}), flush=True)
