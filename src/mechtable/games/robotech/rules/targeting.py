"""Who can attack whom, with what, and at what bonus."""

from collections.abc import Sequence

from mechtable.engine.abilities.held import in_effect
from mechtable.engine.companion.hearsay import of
from mechtable.engine.sums import Part
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.rules.occasions import NO_BOONS, Boons, Exchange, occasions_of
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.survey import faces, survey_of
from mechtable.games.robotech.schemas.mecha import BLOWS, Weapon
from mechtable.games.robotech.state import State


def cost_of(attacks: Sequence[Attack]) -> int:
    """In Command Points."""
    if attacks and attacks[0].weapon:
        return len(attacks) - 1
    return blows.cost_of([attack.blow for attack in attacks])


class Sights:
    """The table as it lies, through the attack rules. Make a new one when it has changed."""

    def __init__(self, state: State) -> None:
        self.state, self.survey = state, survey_of(state)

    def _weapons_on(self, mecha: Mecha, target: Mecha) -> list[Weapon]:
        survey = self.survey
        gap = 0 if mecha.fiat.any_range else survey.gap(mecha, target)
        weapons = [weapon for weapon in mecha.loaded if gap <= weapon.range * INCH]
        if weapons and not (mecha.fiat.any_sight or faces(self.state, mecha, target)):
            weapons = [weapon for weapon in weapons if weapon.rear_fire]
        if not weapons or survey.touching(target):
            return []
        return weapons if mecha.fiat.any_sight or survey.cover(mecha, target) else []

    def attacks_on(
        self, mecha: Mecha, target: Mecha, declared: Sequence[Attack] = ()
    ) -> list[Attack]:
        """What a mecha can add to its declaration and pay for. A Volley X is of one missile."""
        state = self.state
        if foes := self.survey.touching(mecha):
            attacks = _blows_on(mecha, target, declared) if target.id in foes else []
            return [it for it in attacks if state.can_pay(mecha, cost_of([*declared, it]))]
        if not state.can_pay(mecha, len(declared)):
            return []
        used = [attack.name for attack in declared]
        return [
            Attack(target.id, it, shots.volley_sizes(state.rules, it, mecha.ammo.get(it.name))[0])
            for it in self._weapons_on(mecha, target)
            if it.name not in used
        ]

    def why_not(self, mecha: Mecha, target: Mecha) -> str:
        """For a target on which it has no attack."""
        survey, gap = self.survey, self.survey.gap(mecha, target)
        if foes := survey.touching(mecha):
            if target.id not in foes:
                return f"{mecha.name} is engaged, so it cannot shoot."
            return f"{mecha.name} has no hand-to-hand attack that it can make."
        if not mecha.loaded:
            return f"{mecha.name} has nothing to fire."
        if survey.touching(target):
            return "It is engaged, so it cannot be shot at."
        if not mecha.fiat.any_range and all(gap > it.range * INCH for it in mecha.loaded):
            return "It is out of range."
        if survey.cover(mecha, target) is None:
            return "It is out of sight."
        if not faces(self.state, mecha, target):
            return f"It is behind {mecha.name}."
        return "No other weapon can be fired at it."

    def situation(self, mecha: Mecha, target: Mecha) -> shots.Situation:
        state, survey = self.state, self.survey
        in_front = faces(state, target, mecha)
        cover = survey.cover(mecha, target) or "none"
        if state.hearsay:
            crossfire = state.hearsay.holds(of("crossfire", mecha.id, target.id))
            return shots.Situation(cover, not in_front, crossfire)
        crossfire = any(
            mate.squadron == mecha.squadron
            and mate.fighting
            and faces(state, target, mate) != in_front
            and not survey.touching(mate)
            and survey.cover(mate, target)
            for mate in state.mecha.values()
        )
        return shots.Situation(cover, not in_front, crossfire)

    def strike_parts(self, mecha: Mecha, target: Mecha) -> tuple[Part, ...]:
        """What is added to the die, by hand if the mecha is engaged."""
        rules, profile, favour = self.state.rules, mecha.profile, mecha.fiat.modifier
        if foes := self.survey.touching(mecha):
            return blows.blow_parts(
                rules,
                profile.pil,
                rear=not faces(self.state, target, mecha),
                outnumbering=len(self.survey.touching(target)) > len(foes),
                favour=favour,
            )
        situation = self.situation(mecha, target)
        return shots.strike_parts(rules, profile.gn, situation, jammed=mecha.jammed, favour=favour)

    def exchange(self, mecha: Mecha, target: Mecha, weapon: Weapon | None) -> Exchange:
        inches = -(-self.survey.gap(mecha, target) // INCH)
        return Exchange(mecha, target, weapon, self.situation(mecha, target), inches)

    def boons(self, mecha: Mecha, target: Mecha, weapon: Weapon | None) -> Boons:
        if not (mecha.abilities or target.abilities):
            return NO_BOONS
        return Boons.of(in_effect(occasions_of(self.exchange(mecha, target, weapon))))

    def in_blast(self, weapon: Weapon, target: Mecha) -> list[Mecha]:
        rules = self.state.rules
        if not weapon.blast or rules.overview_only:
            return []
        near = (
            self.state.mecha[id] for id in self.survey.within(target, rules.blast_radius * INCH)
        )
        return [other for other in near if not self.survey.touching(other)]

    def can_jam(self, mecha: Mecha, target: Mecha) -> bool:
        rules = self.state.rules
        return (
            mecha.design.jamming
            and rules.full_rules
            and not target.jammed
            and self.state.can_pay(mecha, 1)
            and not self.survey.touching(mecha)
            and (
                mecha.fiat.any_range or self.survey.gap(mecha, target) <= rules.jamming_range * INCH
            )
        )


def _blows_on(mecha: Mecha, target: Mecha, declared: Sequence[Attack]) -> list[Attack]:
    made = [attack.blow for attack in declared]
    opened = any(attack.target == target.id for attack in declared)
    return [
        Attack(target.id, blow=blow)
        for blow in mecha.profile.hand_to_hand
        if not (BLOWS[blow].once and blow in made) and (opened or blow != "stomp")
    ]
