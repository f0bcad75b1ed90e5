"""`::encounter`: all that is needed to run one fight, gathered for one page."""

from collections.abc import Sequence

from generator.book.encounter_foes import alike_foes, foe_blocks, stat_ids, with_tracks
from generator.book.encounter_options import EncounterOptions, encounter_options
from generator.book.encounter_page import EncounterPage, Headline
from generator.book.encounter_tables import hero_grid, hit_grid, tracker_rows
from generator.book.markup.composer import Composer
from generator.book.markup.nodes import Node, text_node
from generator.game.fights.cast import Cast
from generator.game.fights.referee import cast_of, referee_of
from generator.game.fights.wording import FightWords, fighter_names, unfit_failure
from generator.game.secrets import Secrets
from rules.errors import RuleError
from rules.estimates import Estimate
from rules.fights.fighters import Encounter, UnfitFighter, fight_plan, line_up
from rules.fights.sampling import FIGHTS, Tally
from rules.ids import FIGHT

# A crowd is sampled less often, so that it takes no longer than a dozen fighters do.
_MOST_FIGHTERS_SAMPLED = 120_000
_FEWEST_FIGHTS = 100


def encounter_directive(
    secrets: Secrets, composer: Composer, node: Node, text: str, is_in_pack: bool = False
) -> list[Node]:
    """Its odds agree with the book's other figures, or in a pack with `rulepress fight`."""
    if composer.is_in_entry:
        return encounter_line(composer, node, text)
    options, game = encounter_options(text), composer.words.system
    try:
        cast = cast_of(game, composer.words.language)
        encounter = options.fought_by(cast)
    except RuleError as fault:
        if not game.files.is_a_parents(node.place):
            raise
        # The house rule has done away with its parent's fights or this foe, or made it a secret.
        return _left_out(composer, node, fault.cause)
    fights = FIGHTS if is_in_pack else fight_plan(game.rules).spec.samples
    try:
        page = _page(composer, node, cast, encounter, secrets, fights)
    except UnfitFighter as fault:
        if not game.files.is_a_parents(node.place):
            raise unfit_failure(cast, fault) from None
        return _left_out(composer, node, unfit_failure(cast, fault).problems[0].cause)
    if not (options.has_cards and is_in_pack):
        page.cards = ()
    if options.has_cards and not is_in_pack:
        cause = "Only a session's notes make cards of an encounter's foes."
        composer.press.problems.warning(node.place, cause, "Declare a deck in layout.yaml.")
    page.text, page.is_in_pack = _title(composer, cast, options) or page.foes, is_in_pack
    page.target = composer.numbering.target("spot", "encounter", node.place, page.text, id_=node.id)
    return [page]


def encounter_line(composer: Composer, node: Node, text: str) -> list[Node]:
    """An encounter takes a page, so a card or an entry only says who is in it."""
    options = encounter_options(text)
    ready = cast_of(composer.words.system, composer.words.language).ready_encounter(options.foes)
    foes = composer.words.name(*ready.part) if ready else options.foes
    line = text_node(": ".join(filter(None, [options.title, foes])))
    return [Node("paragraph", node.place, [Node("strong", node.place, [line])])]


def _left_out(composer: Composer, node: Node, why: str) -> list[Node]:
    cause = f"This encounter of the parent game is left out. {why}"
    composer.press.problems.notice(node.place, cause, "To print another, replace the chapter.")
    return []


def _title(composer: Composer, cast: Cast, options: EncounterOptions) -> str:
    ready = cast.ready_encounter(options.foes)
    return options.title or (composer.words.name(*ready.part) if ready else "")


def _page(
    composer: Composer,
    node: Node,
    cast: Cast,
    encounter: Encounter,
    secrets: Secrets,
    fights: int,
) -> EncounterPage:
    words, wording = composer.words, FightWords(composer.words)
    rules = words.system.rules
    fighters = line_up(rules, encounter)
    affordable = _MOST_FIGHTERS_SAMPLED // len(fighters) // _FEWEST_FIGHTS * _FEWEST_FIGHTS
    fights = min(fights, max(_FEWEST_FIGHTS, affordable))
    tally = referee_of(words.system).tally(rules, encounter, fights)
    heroes = [name for name, f in zip(fighter_names(fighters), fighters, strict=True) if f.is_hero]
    ids = stat_ids(composer, wording, secrets)
    blocks = foe_blocks(composer, wording, cast, fighters, secrets)
    return EncounterPage(
        "encounter",
        node.place,
        [*blocks],
        classes=["wide"],
        foes=", ".join(block.text for block in blocks),
        headlines=_headlines(wording, tally),
        verdict=wording.verdict(tally, heroes),
        length=_length(wording, tally),
        heroes=hero_grid(wording, fighters, ids, tally, with_damage=True),
        brief_heroes=hero_grid(wording, fighters, ids, tally, with_damage=False),
        hits=hit_grid(wording, fighters),
        hits_note=words.fill(words.labels.fight.hit, words.place("fight", "hit")),
        order_rule=wording.order_rule(),
        rows=tracker_rows(wording, fighters),
        rounds=tally.usual_lengths[1],
        assumptions=f"{wording.assumptions(encounter)} {wording.sampling(tally.fights)}",
        cards=[
            with_tracks(wording, b, alike[0])
            for b, alike in zip(blocks, alike_foes(fighters), strict=True)
        ],
        uses_suggested=bool(rules.suggestions_behind([FIGHT, *wording.plan.uses])),
    )


def _headlines(wording: FightWords, tally: Tally) -> Sequence[Headline]:
    ui, numbers = wording.words.ui, wording.words.numbers

    def chance(name: str, estimate: Estimate) -> Headline:
        return Headline(name, *numbers.estimate(estimate, "chance"))

    lines = [
        chance(ui("fight_win"), tally.win_chance),
        chance(ui("fight_anyone_falls"), tally.fall_chance()),
        Headline(ui("fight_rounds"), *numbers.estimate(tally.rounds, "mean")),
    ]
    if 100 * tally.unfinished >= tally.fights:
        name = ui("fight_unfinished", rounds=wording.plan.spec.most_rounds)
        lines.append(chance(name, tally.chance(tally.unfinished)))
    return lines


def _length(wording: FightWords, tally: Tally) -> str:
    shortest, longest = tally.usual_lengths
    is_telling = shortest < longest and 100 * tally.unfinished < tally.fights
    return (
        wording.words.ui("fight_length", shortest=shortest, longest=longest) if is_telling else ""
    )
