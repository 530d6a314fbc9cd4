from mechtable.engine.question import Option

from .events import Did, Drew, Guarded, Shot

MOST_AIM = 2


def damage(face, aim, guard=0):
    return max(face + aim - guard, 0)


async def take_turn(table):
    state = table.state
    seat, mech = state.acting, state.mechs[state.acting]
    foes = [name for name, foe in state.mechs.items() if foe.team != mech.team and foe.hull]
    options = [Option(f"shoot:{foe}", f"Shoot {foe}", foe) for foe in foes]
    options += [Option("draw", "Draw a card", "draw")]
    options += [Option("aim", "Aim", "aim")] if mech.aim < MOST_AIM else []
    action = await table.ask(seat, "action", "What now?", options) if mech.hull else None
    if action == "aim":
        mech.aim += 1
        table.note(Did(seat, "aims", "turn.aim"))
        return
    if action == "draw":
        mech.hand.append(await table.draw(3, seat=seat) + 1)
        table.note(Drew(seat, mech.hand[-1]))
    elif action:
        await shoot(table, seat, action)
    state.turn += 1


async def shoot(table, seat, target):
    mech, foe = table.state.mechs[seat], table.state.mechs[target]
    face = await table.roll_one(6, seat=seat, label="damage")
    dealt = damage(face, mech.aim, await guard(table, target))
    mech.aim, foe.hull = 0, max(foe.hull - dealt, 0)
    table.note(Shot(seat, target, face, dealt))


async def guard(table, seat):
    hand = table.state.mechs[seat].hand
    if not hand:
        return 0
    options = [Option("take", "Take it", 0)]
    options += [Option(f"guard:{card}", f"Discard a {card}", card) for card in sorted(set(hand))]
    card = await table.ask(seat, "guard", "Guard?", options, secret_options=True)
    if card:
        hand.remove(card)
        table.note(Guarded(seat, card))
    return card
