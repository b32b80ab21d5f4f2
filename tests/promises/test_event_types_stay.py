"""A log may hold any of these. Renaming one, or deriving another from it, would lose it."""

import pytest

from gameai.events import COMMON_EVENTS, scythe, theocratia, type_name

STORED = {
    COMMON_EVENTS: """
        amended answered asked branched cards_seen correction_entered game_ended game_forked
        game_scored game_started lead_up_played move_entered odds_asked redone replayed
        score_requested turn_kept turn_overruled turn_requested undone
    """,
    scythe.EVENTS: """
        ability_learnt card_removed card_revealed combat_began combat_won deck_shuffled
        encounter_taken entry_dropped factory_card_taken flag_placed influence_given
        influence_placed influence_taken marker_moved mod_taken nothing_moved peace_broken
        position_corrected recruit_enlisted recruit_offered resources_removed spoils_placed
        star_placed stock_changed structure_built total_revealed tracker_advanced trap_placed
        trap_rearmed trap_sprung turn_began turn_skipped unit_moved units_placed units_retreated
    """,
    theocratia.EVENTS: """
        action_ruled_out building_demolished building_ordered building_placed card_played
        card_replaced card_revealed card_set_aside colour_learnt deck_ran_out deck_shuffled
        development_held dice_rolled die_taken end_card_claimed face_learnt fact_learnt
        festival_held festival_ordered first_house_placed hex_changed hex_transformed
        house_die_drawn players_named position_corrected power_card_discarded priest_given_up
        priest_moved pyramid_token_discarded round_began turn_passed war_ordered war_waged
    """,
}


@pytest.mark.parametrize(("kinds", "names"), STORED.items(), ids=["common", "scythe", "theocratia"])
def test_the_stored_types_are_these_and_a_new_one_is_added_here(kinds, names):
    assert sorted(map(type_name, kinds)) == names.split()
