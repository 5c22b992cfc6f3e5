hoprace_library(options options.c USES client_net)
hoprace_library(screens
    app.c frame.c key.c reading.c screenshot.c tilt.c touch_keys.c welcome.c arcade.c bindings.c coaching.c
    help.c high_score_table.c host.c join.c level_picker.c medal_row.c page.c race_display.c racer_row.c
    replays.c settings.c showing.c solo.c time_trial.c title.c viewer.c
    room/chat.c room/cup.c room/dialogs.c room/doorway.c room/invite.c room/leaderboard.c room/lobby.c
    room/podium.c room/race.c room/ready_button.c room/results.c room/rooms.c
    room/ballot.c room/next_race.c room/race_menu.c room/room_tools.c room/roster.c room/setup.c room/tally.c
    room/standings_page.c room/room.c couch.c guests.c racer_form.c room/split_screen.c
    editor/bars.c editor/board.c editor/dialogs.c editor/keys.c editor/layout.c editor/pointer.c
    editor/saving.c
    editor/screen.c editor/viewport.c dropped.c levels/browser.c levels/new_level.c levels/page.c
    levels/parts.c levels/sending.c levels/test_run.c
    room/story.c room/verdict.c
    USES editor options play profile sound ui view)
