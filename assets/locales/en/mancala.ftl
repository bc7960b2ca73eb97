# Everything that a member reads. Text is Discord's Markdown, except in buttons, pictures and alt text.
# `/mancala play` in backticks names a command, and is not translated. Nor are the pit letters.
# A line cannot start with *, so {""} stands in front of one that would.
# $you says whether a sentence is about its reader or, in one about two players, which of them the reader is.

## Words that go into sentences

side = { $side ->
    [purple] Purple
   *[navy] Navy
}
level = { $level ->
    [1] Seedling
    [2] Smart
    [3] Mastermind
   *[4] Sage
}
level-style = { $level ->
    [1] Seedling plays at random.
    [2] Smart looks one sowing ahead.
    [3] Mastermind looks eight sowings ahead.
   *[4] Sage plays perfectly.
}
pace-live = live, 10 minutes a move
pace-slow = slow, a day a move
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
# Follows a verb, as Discord's own relative times do.
time-left = { $hours ->
    [0] in { $minutes } min
   *[other] in { $hours } h { $minutes } min
}
tally = { $wins } won, { $losses } lost, { $ties } tied
place = { $place }{ $lastTwoDigits ->
    [11] th
    [12] th
    [13] th
   *[other] { $lastDigit ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }
}
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
list-then = { $rest } and then { $last }
pairing = { $purple } vs { $navy }
pairing-you = { $side ->
    [purple] ● **You** vs { $rival }
   *[navy] { $rival } vs ◆ **you**
}
# Stands before a score or a rating, and never in a sentence.
label-you = You
name-invisible = Someone
name-erased = A former player
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Best { $stones }
streak = Streak: { $days }
best-streak = Best streak: { $days }
ladder-title = Levels
duel-name = Daily Duel
placeholder = One moment…
invite-if-absent = If I am not in the member list, an admin can add me with { $link }
files-too-large = Discord refused the attachment as too large.
files-forbidden = Discord refused the attachment. An admin can fix that by giving me the Attach Files permission here.
files-delayed = I couldn't upload the file just now. Try again in a minute.
name-coach = Coach
puzzles-name = Puzzles
pace-blitz = blitz, a minute a move
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
list-and-more = { $names } and { $count } more
# What the language calls itself.
language-name = English

## Buttons

button-accept = Accept
button-allow = Allow
button-back = Back
button-best-line = Best line
button-biggest-mistake = Biggest mistake
button-call-off = Call off
button-cancel = Cancel
button-capture = Capture
button-challenge = Challenge
button-challenge-anyone = Challenge anyone
button-chart = Chart
button-claim = Claim win
button-coach = Coach
button-controls = Controls
button-daily-duel = Daily Duel
button-decline = Decline
button-earlier = Earlier
button-faq = FAQ
button-free-turn = Free turn
button-help = Help
button-hint = Hint
button-history = History
button-join = Join
button-keep-data = Keep my data
button-keep-playing = Keep playing
button-last-turn = Last turn
button-leaderboard = Leaderboard
button-learn = Learn
button-leave = Leave
button-lessons = All lessons
button-menu = Menu
button-more = More
button-newer = ◀ Newer
button-next = Next ▶
button-next-game = Next game
button-next-lesson = Next lesson
button-next-level = Next level
button-next-mistake = Next mistake
button-next-puzzle = Next puzzle
button-no = No
button-notify = Notify me
button-older = Older ▶
button-open-board = Open board
button-play = Play
button-play-again = Play again
button-post-it-here = Post it here
button-practice = Practice
button-practice-again = Practice again
button-previous = ◀ Previous
button-privacy = Privacy
button-puzzle = Puzzle
button-ready = Ready
button-refresh = Refresh
button-refuse = Refuse
button-rematch = Rematch
button-replay = Replay
button-resign = Resign
button-resign-and-start = Resign and start
button-resume = Resume
button-resume-game = Resume { $game }
button-review = Review
button-review-duel = Review { $date }
button-rules = Rules
button-sanctions = Bans and hides
button-settings = Settings
button-share = Share
button-sign-out = Sign out everywhere
button-solution = Solution
button-standings = Standings
button-stats = Stats
button-step-through = Step through
button-stop-daily-card = Stop the daily card
button-sweep = Sweep
button-take-back = Take it back
button-tips = Tips
button-try-again = Try again
button-try-it = Try it
button-two-players = Two players
button-undo = Undo
button-undo-anyway = Undo anyway
button-use-language = Use { $language }
button-withdraw = Withdraw
button-yes-call-off = Yes, call off
button-yes-erase = Yes, erase
button-yes-leave = Yes, leave
button-yes-resign = Yes, resign

## The board

heading-ladder = { $pairing } (level { $number })
heading-one-device = one device
heading-three-stones = 3 stones
heading-fair-start = fair start
heading-match = { $ties ->
    [0] Match { $first }–{ $second }
    [one] Match { $first }–{ $second } ({ $ties } tie)
   *[other] Match { $first }–{ $second } ({ $ties } ties)
}
duel-title = Daily Duel · { $date }
practice-title = Practice · the duel of { $date }
status-thinking = { $name } is thinking…
status-your-move = { $again ->
    [yes] Your move again.
   *[no] Your move.
}
status-to-move = { $again ->
    [yes] { $name } to move again.
   *[no] { $name } to move.
}
undo-warning = A win with undo keeps your streak, but is marked and ranks below every win without.
undo-asked = { $you ->
    [asker] You asked { $rival } to let you take back { $pit }.
    [rival] { $asker } asks to take back { $pit }. Will you allow it?
   *[neither] { $asker } asks to take back { $pit }. { $rival }, will you allow it?
}
undo-refused = { $you ->
    [yes] You refused the undo.
   *[no] { $rival } refused the undo.
}
undo-allowed = { $you ->
    [asker] { $rival } let you take back a sowing.
    [rival] You let { $asker } take back a sowing.
   *[neither] { $rival } let { $asker } take back a sowing.
}
resign-question = { $you ->
    [yes] Resign?
   *[no] Resign, { $name }?
}
resign-cost-duel = It counts as a loss, and today's duel cannot be won again.
resign-cost-practice = It shows as a loss in your history, and counts for nothing else.
resign-cost-coach = It shows as a loss in your history, and the coach may play more gently next time.
resign-cost-local = The other side wins this game of the match.
resign-cost-loss = It counts as a loss.
note-outdated = That press was out of date, so it played nothing. This is the position now.
note-undone = Move taken back.
note-duel = Only this game counts for the day. It closes { $when }.
note-practice = This game is only practice, and changes nothing.
note-can-claim = { $you ->
    [yes] With no move, you can claim the win { $when }.
   *[no] With no move, { $name } can claim the win { $when }.
}
note-can-call-off = { $you ->
    [yes] With no move, you can call the game off { $when }.
   *[no] With no move, { $name } can call the game off { $when }.
}
note-time-is-up = { $begun ->
    [yes] Time is up for this move, so the win can be claimed.
   *[no] Time is up for this first move, so a claim calls the game off.
}
note-no-pings = I can't send turn pings here without View Channel and Send Messages (in a thread, Send Messages in Threads).
note-sage-thinking = Your move is saved. If no reply comes in 10 seconds, press any pit.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **How to play:** pick a pit, and its stones drop one by one, counter-clockwise. End in your store to go again, or in an empty pit of yours to capture the stones that face it. The fuller store wins.
}
note-capture = That capture of { $stones } is the last stone sown, plus the { $facing } facing it.
board-moved = This board has moved to a newer message.
board-moved-to = This board has moved to a newer message: { $link }
board-bring-back = Can't see it? `/mancala board` brings it to you.
board-stays-in-tournament = A tournament's board stays where the tournament is: { $link }
board-stays-until-your-turn = Only the player to move can bring the board to another channel. It is here: { $link }
board-stays-after-move = Your move is played. The board stays where your opponent can see it: { $link }
board-move-refused = Your move is played, but Discord would not let me show it, so the clock waits. Press a button on the board to show it, or use `/mancala board`: { $link }
heading-coach = { $pairing } (strength { $strength })
status-waiting = { $name } is waiting.
note-held = This position is also in a game of yours that counts, so I give no reply or advice here. Undo, or come back when that game has ended.
note-casual = This game is unrated and has no pings, since I am not a member here.
note-paired = { $purple } and { $navy }, this is your tournament game.
note-clock-starts = The clock starts with this message. Each of you has at least { $minutes } minutes for a first move.
note-time-runs-out = { $you ->
    [yes] With no move, you run out of time { $when }.
   *[no] With no move, { $name } runs out of time { $when }.
}
note-both-lose = With no claim, both lose { $when }.
status-must-claim = { $you ->
    [absent] You ran out of time. { $name } can claim the win.
    [claimer] { $absent } ran out of time. Claim the win.
   *[neither] { $absent } ran out of time. { $name }, claim the win.
}

## Sowings. A turn is one sentence, whose $sowings is a list of one or more.

turn-sowed = { $you ->
    [yes] You sowed { $sowings }.
   *[no] { $name } sowed { $sowings }.
}
# The name of the relay game. It is one word, so that it can be typed.
avalanche = Avalanche
turn-summed-up = { $you ->
    [yes] You sowed { $pits } in one turn, and banked { $stones }.
   *[no] { $name } sowed { $pits } in one turn, and banked { $stones }.
}
# $lifts is 2 or more, and counts the first.
sowing-relay = { $sowing } in { $lifts } lifts
turn-swept = { $you ->
    [yes] The other row is empty, so you swept { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } from { $pits }.
   *[no] The other row is empty, so { $name } swept { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } from { $pits }.
}
sowings-in-a-row = { $before }; then { $next }
# Only the first sowing of a message says what its number counts.
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } stone)
       *[other] { $pit } ({ $stones } stones)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, free turn
# English has one form for both, but other languages need the choice.
sowing-capture = { $you ->
    [yes] { $sowing } and captured { $captured } at { $at }
   *[no] { $sowing } and captured { $captured } at { $at }
}
text-board-row = { $side ->
    [purple] Purple's pits, sown from A towards F:
   *[navy] Navy's pits, sown from F towards A:
}
text-board-pit = { $pit } has { $stones }, facing { $facing }.
text-board-store = { $side ->
    [purple] Purple's store has { $stones }.
   *[navy] Navy's store has { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Purple pits A to F: { $pits }. Purple store: { $store }.
   *[navy] Navy pits A to F: { $pits }. Navy store: { $store }.
}
alt-to-move = { $side ->
    [purple] Purple to move.
   *[navy] Navy to move.
}
alt-game-over = Game over.
alt-with-rules = { $rules ->
    [avalanche] { $position } Avalanche.
   *[kalah] { $position }
}
alt-advice = { $played } was played. Best: { $best }.
alt-chart = A chart of the game. { $summary } The lead of { $name } with perfect play, at the start and after each move: { $leads }.
alt-replay = An animation of the whole game. Pits sown by Purple ● and Navy ◆: { $turns }.
alt-free-turn = The board before and after a free turn.
alt-capture = The board before and after a capture.
alt-sweep = The board before and after a sweep.

## Words in pictures. They shrink to fit, so keep them short.

picture-purple = PURPLE
picture-navy = NAVY
picture-to-move = { $you ->
    [yes] YOUR MOVE
   *[no] { $name } TO MOVE
}
picture-free-turn = { $you ->
    [yes] YOU HAVE A FREE TURN
   *[no] { $name } HAS A FREE TURN
}
picture-sows = { $you ->
    [yes] YOU SOW { $pit }
   *[no] { $name } SOWS { $pit }
}
picture-captures = { $you ->
    [yes] YOU CAPTURE { $stones }
   *[no] { $name } CAPTURES { $stones }
}
picture-sweeps = { $you ->
    [yes] YOU SWEEP { $stones }
   *[no] { $name } SWEEPS { $stones }
}
picture-sowed = { $you ->
    [yes] YOU SOWED { $pits }
   *[no] { $name } SOWED { $pits }
}
picture-swept = SWEPT { $stones }
picture-played = PLAYED
picture-best = BEST
picture-wins = { $you ->
    [yes] YOU WIN { $score }
   *[no] { $name } WINS { $score }
}
picture-wins-by-resignation = { $name } WINS BY RESIGNATION
picture-wins-on-time = { $name } WINS ON TIME
picture-wins-by-store = { $name } WINS ON STONES BANKED
picture-tie = A TIE, { $stones }–{ $stones }
picture-tie-by-store = A TIE ON STONES BANKED
picture-no-result = CLOSED WITH NO RESULT
picture-best-moves = BEST MOVES: { $best } OF { $made }
picture-level-axis = TIE
picture-move-axis = MOVE
picture-biggest-mistake = BIGGEST MISTAKE
picture-you = YOU
picture-coach = COACH
picture-level = { $level ->
    [1] SEEDLING
    [2] SMART
    [3] MASTERMIND
   *[4] SAGE
}
picture-captured = CAPTURED { $stones }
picture-best-is = BEST { $pit }
picture-hint = HINT
picture-wins-by-forfeit = { $name } WINS BY FORFEIT

## Results

result-won = { $you ->
    [yes] You win { $own }–{ $rival }!
   *[no] { $winner } wins { $own }–{ $rival }!
}
result-tied = It's a tie, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] You resigned. { $winner } wins.
    [winner] { $loser } resigned. You win.
   *[neither] { $loser } resigned. { $winner } wins.
}
result-timed-out = { $you ->
    [loser] You ran out of time. { $winner } wins.
    [winner] { $loser } ran out of time. You win.
   *[neither] { $loser } ran out of time. { $winner } wins.
}
result-won-by-store = { $you ->
    [yes] You ran out of time, but had banked { $stones } stones, more than half. You win.
   *[no] { $name } ran out of time, but had banked { $stones } stones, more than half. { $name } wins.
}
result-tied-by-store = { $you ->
    [yes] You ran out of time, but had banked { $stones } stones, exactly half. It's a tie.
   *[no] { $name } ran out of time, but had banked { $stones } stones, exactly half. It's a tie.
}
result-deadline = The deadline passed, which counts as resigning.
result-abandoned = Closed with no result, after seven days without a move.
result-cancelled = This game was cancelled, with no result.
result-not-shown = I could not show the last move, so this game is cancelled, with no result.
ladder-unlocked = { $level } (level { $number }) is unlocked.
ladder-three-stones = Three-stone games keep their own records, and unlock nothing.
ladder-top = You beat { $level }. There is nobody left to beat.
ladder-tied = So close: it takes a win to unlock the next level.
versus-rated = Rating: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] You asked { $rival } for a rematch.
    [rival] { $asker } wants a rematch. Press **Rematch** to swap colours and play.
   *[neither] { $asker } wants a rematch. { $rival }, press **Rematch** to swap colours and play.
}
rematch-lapses = The offer lapses { $when }.
rematch-began = The rematch has begun.
result-forfeited = { $you ->
    [loser] You forfeited the game. { $winner } wins.
    [winner] { $loser } forfeited the game. You win.
   *[neither] { $loser } forfeited the game. { $winner } wins.
}
result-knockout-tie = A first tie is replayed with colours swapped. After a second, the higher seed goes on.
result-both-absent = Neither player came, so both lose.
result-goes-on = { $you ->
    [yes] You go on to the next round.
   *[no] { $name } goes on to the next round.
}
result-wins-final = { $you ->
    [yes] You win the final.
   *[no] { $name } wins the final.
}
not-rated-setup = { $rules ->
    [avalanche] Not rated: Avalanche never is.
   *[kalah] Not rated: only games with four stones are.
}
not-rated-short = Not rated: that takes { $turns } turns each.
not-rated-today = Not rated: a pair gets { $games } rated games a day.
result-arena-next = Press **Next game** when you are ready for another.

## The Daily Duel

duel-best-possible = Best possible: { $stones } stones
duel-score-won = Won with { $stones } of a possible { $best } stones.
duel-score-won-with-undo = Won after an undo, with { $stones } of a possible { $best } stones.
duel-score-tied = Tied with { $stones } of a possible { $best } stones.
duel-score-lost = Lost with { $stones } of a possible { $best } stones.
duel-score-resigned = Not played out, at { $stones } of a possible { $best } stones.
duel-streak-ended = Your streak ends at { $days }. A win tomorrow starts the next.
duel-streak-milestone = You have won { $days } days in a row!
duel-streak-best = That is your best yet!
duel-marks-key = Each mark is one of your moves: { $kept } kept the best score, { $slip } cost up to three stones, and { $mistake } cost more.
duel-costliest = { $stones ->
    [one] Your costliest move lost { $stones } stone.
   *[other] Your costliest move lost { $stones } stones.
}
duel-lost = { $duels ->
    [one] Not this time. It was your first duel this week, and tomorrow brings another.
   *[other] Not this time, but you have played { $duels } duels this week.
}
duel-review-opens = Your review opens { $when }.
duel-offer-card = As an admin, you can have the duel and its table posted in this channel every day.
duel-next-opens = The next duel opens { $when }.
duel-next-ready = A new duel is ready: `/mancala daily`
daily-card-players = { $players ->
    [one] { $players } member has played.
   *[other] { $players } members have played.
}
daily-card-invitation = Everyone gets one try at the same game.
daily-card-yesterday = Yesterday
daily-card-today = Today
daily-card-server-streak = { $days ->
    [one] A win has started this server's streak.
   *[other] This server has had a winner { $days } days in a row.
}
daily-card-streak = Longest streak: { $name } · { $streak }
daily-card-streak-shared = Others with as long a streak: { $players }
notify-on = I will ping you for the daily card and new tournaments. Press **Notify me** again to stop.
notify-off = I will no longer ping you for the daily card or new tournaments.
notify-delayed = Discord is busy or having trouble, so I will change your role as soon as I can.
notify-failed = **I couldn't change your role.** Show this to an admin:
duel-rank = You are { $place } of { $players } here so far.
daily-card-month = The top three of { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } challenges you to Mancala!
challenge-to-anyone = { $challenger } challenges anyone to Mancala! The first to accept plays.
challenge-setup = { $rules ->
    [avalanche] Avalanche, unrated
   *[kalah] { $stones ->
        [3] 3 stones, unrated
       *[4] { $casual ->
            [yes] 4 stones
           *[no] 4 stones, rated
        }
    }
}
challenge-lapses = lapses { $when }
challenge-accepted = The challenge from { $challenger } was accepted. The game is in a new message.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-cancelled = { $challenger } cancelled this challenge.
challenge-lapsed = The challenge from { $challenger } has lapsed. Start another with `/mancala challenge`.
turn-ping = { $player }, it's your move against { $rival }: { $board }
claim-ping = { $player }, { $rival } ran out of time. Claim the win, or you both lose: { $board }
challenge-fair-start = a fair start
end-ping = { $players }, your game is over. { $result } { $board }
rematch-ping = { $player }, { $rival } wants a rematch: { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Sow stones round the board, and bank more than your rival.
avalanche-in-short = If your last stone lands in any pit that holds stones, you lift them all and sow on, until it lands in an empty pit or your store. Nothing is captured.
avalanche-terms = Each game has a start that is proved close. You meet the levels that you have unlocked in the usual game, and nothing is rated.
menu-locked = Beat { $below } to unlock { $level }.
menu-duel-under-way = You are in the middle of today's duel.
menu-duel-waiting = You get one try against Smart today. The day ends { $when }.
menu-duel-used = You have played today. The next duel opens { $when }.
menu-resume = Open games, under **More**: { $games }
menu-open-games = { $games ->
    [one] You have { $games } open game:
   *[other] You have { $games } open games:
}
game-against = vs { $rival }
game-duel = Daily Duel, { $date }
game-practice = Practice, { $date }
game-local = two players
game-won = won
game-won-by = { $side ->
    [purple] Purple won
   *[navy] Navy won
}
game-lost = lost
game-tied = tied
game-no-result = no result
which-game = You have more than one game open, so nothing was played. Pick one here, or name it with the `game` option.
no-room-ladder = You already have a game open against { $rival }, { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in. Resigning it counts as a loss.
no-room-duel = Your duel of { $date } is still open, and closes { $when }. Finish it first: resigning it ends your streak.
no-room-versus = You already have { $limit } games open with members, the most allowed. The quietest is against { $rival }, { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in. Resigning it counts as a loss.
no-room-local = You already have a two-player game open, { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in.
menu-newcomer = **New to Mancala?** Press **Learn**: seven short lessons, in under five minutes.
menu-after-lessons = **You know the rules.** Press **Coach** for a first game, with hints.
menu-challenge = Who would you like to play?
menu-pick-member = Pick a member
game-your-turn = your turn
game-their-turn = their turn
history-title = { $you ->
    [yes] Your games
   *[no] Games of { $name }
}
history-between = Your record against { $name } here: { $tally }
history-empty = There is no finished game to show yet.
history-how = Press a number to review that game.
history-public-only = These are the public games in this server. Press a number to review one.

## Leaderboards

leaderboard-today = Today's Daily Duel · { $date }
leaderboard-yesterday = Yesterday's Daily Duel · { $date }
leaderboard-streaks = Daily Duel streaks
leaderboard-rating = Ratings
leaderboard-today-empty = Nobody here has finished it yet. Be the first!
leaderboard-yesterday-empty = Nobody here played it. Today's is wide open!
leaderboard-streaks-empty = No streak is running here. Win today's duel to start one!
leaderboard-ladder-empty = Nobody here has beaten the computer yet. Seedling is waiting!
leaderboard-rating-empty = No rated game has been played here yet. Challenge someone!
leaderboard-own-rank = { $you ->
    [yes] You are { $place } of { $players } players
   *[no] { $name } is { $place } of { $players } players
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } player.
       *[other] { $players } players.
    } You are not on this board.
   *[no] { $players ->
        [one] { $players } player.
       *[other] { $players } players.
    } { $name } is not on this board.
}
leaderboard-next-duel = Next duel { $when }
leaderboard-other-views = Show another leaderboard
leaderboard-ladder-key = By highest level beaten, then best score against it, then wins.
leaderboard-rating-key = Won–lost–tied. A ? marks a rating that is still settling.
feat-won = won with { $stones }
feat-won-with-undo = won with { $stones } (undo)
feat-tied = tied with { $stones }
feat-lost = lost with { $stones }
feat-resigned = resigned with { $stones }
feat-streak = { $days ->
    [one] { $days } day (best { $best })
   *[other] { $days } days (best { $best })
}
feat-ladder = { $level } ×{ $wins }, best { $best }
leaderboard-puzzles-empty = Nobody here has a puzzle rating yet. It takes five puzzles!
leaderboard-puzzles-key = A ? marks a rating that is still settling.
feat-puzzles = { $rating } (best run { $run })
leaderboard-month = Daily Duels of { $month }
leaderboard-month-empty = Nobody here has played a duel out this month. Be the first!
leaderboard-month-key = It adds up the stones of each duel that was played out without undo.
leaderboard-champions = Champions
leaderboard-champions-empty = Nobody has won a tournament here yet. `/mancala tournament` shows the next.
leaderboard-last-month-empty = Nobody here played a duel out last month.
leaderboard-also-tied = { $players ->
    [one] { $players } more player shares { $place } place.
   *[other] { $players } more players share { $place } place.
}
feat-month = { $duels ->
    [one] { $stones } in { $duels } duel
   *[other] { $stones } in { $duels } duels
}

## Reviews

review-title = Review
replay-title = Replay
review-working = I am working it out. It will appear here within 20 seconds.
review-earlier-game = Your latest duel can be reviewed { $when }, so this is an earlier game.
review-finest = { $you ->
    [yes] **Best move: number { $number }.** You found { $pit }, which was hard to see.
   *[no] **Best move: number { $number }.** { $name } found { $pit }, which was hard to see.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] The line is the best lead still open to you against Smart's real replies.
       *[no] The line is your lead with best play by both.
    }
   *[no] { $duel ->
        [yes] The line is the best lead still open to { $name } against Smart's real replies.
       *[no] The line is the lead of { $name } with best play by both.
    }
}
review-has-estimates = Dotted parts are estimates, which I will try to prove later.
review-estimate = That is an estimate.
review-step = Move { $number } of { $count }
review-best-move = **No pit was better.**
review-slip = { $stones ->
    [one] **A slip: it cost { $stones } stone.**
   *[other] **A slip: it cost { $stones } stones.**
}
review-mistake = { $won ->
    [yes] **A mistake: it cost a win.**
   *[no] **A mistake: it turned a tie into a loss.**
}
review-no-choice = No other pit could be sown.
review-decided = A store already held more than half, so this move has no grade.
review-accuracy = { $you ->
    [yes] Your accuracy: { $percent }% ({ $best } of { $made }).
   *[no] Accuracy of { $name }: { $percent }% ({ $best } of { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Biggest mistake: move { $number }, which decided the game.**
   *[no] **Biggest mistake: move { $number }.**
}
review-rivals-mistake = Move { $number } decided the game: { $pit } was a mistake by { $name }.
review-no-mistake = { $you ->
    [yes] **Not one mistake.** Every sowing of yours was a best one!
   *[no] **Not one mistake by { $name }.** Every sowing was a best one!
}
review-no-mistake-found = { $you ->
    [yes] **I found no mistake of yours.** Well played!
   *[no] **I found no mistake by { $name }.** Well played!
}
review-withheld = A position here is also in a game of yours that counts, so its values are left out until that game ends.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Your final score after each pit: { $worths }
       *[no] Your final score after each pit, with ≈ for an estimate: { $worths }
    }
   *[no] { $exact ->
        [yes] Final score for { $name } after each pit: { $worths }
       *[no] Final score for { $name } after each pit, with ≈ for an estimate: { $worths }
    }
}
review-worths-coming = I am still working out what each pit was worth.
best-line-title = { $you ->
    [yes] How you could have ended { $score } · step { $number } of { $count }
   *[no] How { $name } could have ended { $score } · step { $number } of { $count }
}
solution-title = How the duel of { $date } is won { $score } · step { $number } of { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Your stats
   *[no] Stats for { $name }
}
stats-empty = There are no results to show yet.
stats-highest = Highest level beaten: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, in Avalanche: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 stones): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Against members
stats-members-here = Against members here
stats-rating = { $games ->
    [one] Rating: { $rating }, from { $games } rated game
   *[other] Rating: { $rating }, from { $games } rated games
}
stats-ratings-elsewhere = Ratings are shown in each server.
settings-sound = { $on ->
    [yes] Turn pings: on
   *[no] Turn pings: off
}
settings-sound-meaning = A ping when a member has waited a minute for your move. In a terminal, the bell.
settings-text-board = { $on ->
    [yes] Text board: on
   *[no] Text board: off
}
settings-text-board-meaning = The position in sentences with every board, for screen readers.
settings-challenges = { $on ->
    [yes] Challenges: on
   *[no] Challenges: off
}
settings-challenges-meaning = Whether members may challenge you by name.
settings-animate = { $on ->
    [yes] Animation: on
    [no] Animation: off
   *[auto] Animation: automatic
}
settings-animate-meaning = On automatic, stones move in lessons, solutions and Avalanche. On, they move on all your one-player boards.
data-exported = Here is what I store about you. Times are in Unix seconds, and a game's moves are its pit letters in order.
data-compressed = It is large, so it is compressed with gzip.
data-erased = Your data is erased. If you play again, you start afresh.
data-kept = Nothing was erased.
erase-question = Erase all your Mancala data?
erase-what-goes = Your names, settings, games, lessons, puzzles, unlocks, records, streaks, ratings and titles go for good, in every server. Open games are resigned, and you leave any tournament.
erase-what-stays = Opponents keep their own results. I keep only: an admin's choice to hide or ban you; a note of any duel you tried whose date is still open; whether you hold a champion's role; that you are out of a tournament, until it ends; and, for 30 days, that you erased, who you met in rated games and the points that moved.
stats-puzzles = Tried: { $tried } · Best run: { $run }
stats-puzzle-rating = Rating: { $rating }
stats-duels = Played: { $played } · Won: { $won }
stats-stars = Stars: { $stars }
stats-four-weeks = The last four weeks, up to today: 🟩 won, 🟨 played.
stats-coach = Strength: { $strength } of 10
stats-titles = Tournaments won: { $titles }
settings-language = Language: { $language }
settings-language-auto = Language: automatic
settings-language-meaning = It is for what only you see, and your one-player games. Change it with `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } has no game with other members here to cancel.
    [one] Cancelled { $games } game of { $name }, with no result.
   *[other] Cancelled { $games } games of { $name }, with no result.
}
admin-left-own = { $games ->
    [one] I left { $games } game against you: an admin can't cancel their own.
   *[other] I left { $games } games against you: an admin can't cancel their own.
}
admin-hidden = { $name } is now hidden from this server's leaderboards, and can still play.
admin-already-hidden = { $name } was already hidden from this server's leaderboards.
admin-unhidden = { $name } is back on this server's leaderboards.
admin-not-hidden = { $name } was not hidden.
setup-title = Mancala in this server
setup-saved = Saved.
setup-card-delayed = **Saved.** Discord is busy or having trouble, so I will make my first post in { $channel } as soon as I can.
setup-cannot-post = **I can't post in { $channel }, so the daily channel is unchanged.** Give me View Channel and Send Messages there (in a thread, Send Messages in Threads), then try again.
setup-zone = Time zone: `{ $zone }`, where it is now { $time }. The day turns { $when }.
setup-no-summer-time = An offset never follows summer time. If your clocks change, name a city instead.
setup-cut-short = This change cuts { $date } short. Those who won here the day before can miss it and keep their streaks.
setup-daily-card = Daily card: in { $channel }, at { $time } (`post-hour`). The next is { $when }.
setup-daily-card-rests = Daily card: in { $channel }. It rests until someone plays a duel again.
setup-daily-card-off = Daily card: off. It shows the day's duel, and a table that follows the results.
setup-pick-channel = Choose a channel for the daily card
setup-post-channel-gone = The daily card stopped, because its channel was deleted.
setup-post-no-access = The daily card stopped, because I can no longer see { $channel }. Let me view it, then set `daily-channel` again.
setup-post-refused = Discord refused the last daily card in { $channel }. I need View Channel and Send Messages there.
setup-card-gone = The last daily card in { $channel } was deleted, or its thread archived, so I stopped updating it. The next one comes as usual, or press **Post it here** in `/mancala-admin setup`.
setup-limit-channels = To limit me to some channels, use Server Settings › Integrations.
check-all-granted = I have every permission I need in this channel.
check-missing = In this channel I am missing **{ $permissions }**.
check-cure = Grant them to my role, or under Edit Channel › Permissions. Until then games still work, but pictures, turn pings or the daily card may not.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
admin-forfeited = Their tournament game is forfeited.
admin-banned = { $name } is now banned from this server's challenges, tournaments and leaderboards.
admin-already-banned = { $name } was already banned here.
admin-unbanned = { $name } is no longer banned here.
admin-not-banned = { $name } was not banned.
admin-removed = { $name } is out of the tournaments that they had joined here, and can join later ones.
admin-not-entered = { $name } is in no tournament here.
admin-withdrew-too = You were playing in the same tournament, so you are out of it too.
admin-titles-passed = Their titles of the last 30 days pass to the next player who won a game there.
admin-refunded = { $members ->
    [0] Nobody had points to get back. A refund covers 30 days, is given once, and leaves you out.
    [one] I gave { $members } member back their rating points: { $points } in all.
   *[other] I gave { $members } members back their rating points: { $points } in all.
}
setup-quiet = { $on ->
    [yes] Quiet: on. One-player games, leaderboards and replays are private.
   *[no] Quiet: off. Set `quiet` to make one-player games, leaderboards and replays private.
}
setup-role = Champion's role: { $role }. It goes to the winner of each tournament.
setup-role-none = Champion's role: none. Set `champion-role` to give one to each tournament's winner.
setup-ping-role = Ping role: { $role }. Anyone can take it with **Notify me**, and with it any channel that it opens.
setup-ping-role-none = Ping role: none. Set `ping-role` to let members ask for pings about the daily card and tournaments.
setup-cannot-ping = **Discord will not let me ping that role.** Allow anyone to mention it, under Server Settings › Roles.
setup-how-to-clear = To put a setting back as it was at first, pick it under `clear`.
role-failed = **I couldn't move the champion's role.** The result stands.
role-refused = **I can't use that role, so nothing was changed.**
role-gone = The role has been deleted. Pick another with `/mancala-admin setup`.
role-automatic = The role is everyone's, or belongs to an app. Make a new one.
role-powerful = The role gives a power that other members lack, such as moderating or mentioning everyone. Take that permission from it, or pick another.
role-beyond-admin = You could not give the role by hand: that takes Manage Roles, and a role of your own above it. Ask an admin who can.
role-beyond-bot = I need Manage Roles, and my own role above that one. An admin can see to both under Server Settings › Roles.
role-member-gone = The champion has left the server.
role-needs-two-factor = This server requires two-factor authentication for managing roles. Whoever hosts me must switch it on for their Discord account.
role-not-answered = Discord failed or refused. An admin can try again later, or move the role by hand.
activity-title = Mancala activity in this server
activity-counts = { $days ->
    [1] The last day
    [7] The last week
   *[30] The last 30 days
} · Players: { $players } · Games: { $games } · Duels: { $duels } · Puzzles: { $puzzles }
activity-hidden = Hidden: { $name }
activity-banned = Banned: { $name }
activity-given = { $when }, by { $admin }
activity-sanctions = Banned: { $banned } · Hidden: { $hidden }
activity-no-sanctions = Nobody is banned or hidden.
activity-pings-refused = Discord refuses my turn pings in { $channels }. I need View Channel and Send Messages there.
activity-boards-refused = The latest tournament's boards could not be posted in { $channel }. Run `/mancala-admin check` there.
activity-nothing-fails = No post is failing.
check-optional-threads = Optional: with Create Public Threads, I keep a tournament's games in a thread.
check-optional-thread-messages = Optional: with Send Messages in Threads, I can post a tournament's games in its thread.
check-optional-roles = Optional: with Manage Roles, I can give a tournament's champion a role.
setup-language = Language: { $language }. Shared boards, pings and posts are in it.
setup-language-auto = Language: { $language }, as Discord has it for this server. Set `language` to choose another for shared boards, pings and posts.

## Why one pit is better than another. $pits and $own are pits sown in one turn, such as "F and then E".

reason-scores = { $you ->
    [yes] With best play, { $best } ends { $high }; { $other } ends { $low }.
   *[no] For { $name }, with best play, { $best } ends { $high }; { $other } ends { $low }.
}
reason-scores-duel = Against { $rival }'s real replies, { $best } ends { $high } at best; { $other } ends { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] You could sow { $pits } to bank { $stones }, capturing from { $rival }'s pit { $at }.
       *[no] You could sow { $pits } to bank { $stones } in one turn.
    }
    [rival] { $captures ->
        [yes] { $name } could sow { $pits } to bank { $stones }, capturing from your pit { $at }.
       *[no] { $name } could sow { $pits } to bank { $stones } in one turn.
    }
   *[neither] { $captures ->
        [yes] { $name } could sow { $pits } to bank { $stones }, capturing from { $rival }'s pit { $at }.
       *[no] { $name } could sow { $pits } to bank { $stones } in one turn.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] If you sowed { $own }, { $rival } could sow { $pits } to bank { $stones }, capturing from your pit { $at }.
       *[no] If you sowed { $own }, { $rival } could sow { $pits } to bank { $stones }.
    }
    [rival] { $captures ->
        [yes] If { $name } sowed { $own }, you could sow { $pits } to bank { $stones }, capturing from { $name }'s pit { $at }.
       *[no] If { $name } sowed { $own }, you could sow { $pits } to bank { $stones }.
    }
   *[neither] { $captures ->
        [yes] If { $name } sowed { $own }, { $rival } could sow { $pits } to bank { $stones }, capturing from { $name }'s pit { $at }.
       *[no] If { $name } sowed { $own }, { $rival } could sow { $pits } to bank { $stones }.
    }
}
reason-sweep = { $you ->
    [mover] If you sowed { $own }, the game could end within a turn, and { $sweeper } would bank { $stones }, sweep included.
    [sweeper] If { $name } sowed { $own }, the game could end within a turn, and you would bank { $stones }, sweep included.
    [both] If you sowed { $own }, the game could end within a turn, and you would bank { $stones }, sweep included.
   *[neither] If { $name } sowed { $own }, the game could end within a turn, and { $sweeper } would bank { $stones }, sweep included.
}
reason-captures = { $you ->
    [yes] Played to the end, captures matter most: you capture { $more } after pit { $first }, but { $fewer } after pit { $second }.
   *[no] Played to the end, captures matter most: { $name } captures { $more } after pit { $first }, but { $fewer } after pit { $second }.
}
reason-sown = { $you ->
    [yes] Played to the end, reaching the store matters most: you sow { $more } into it after pit { $first }, but { $fewer } after pit { $second }.
   *[no] Played to the end, reaching the store matters most: { $name } sows { $more } into it after pit { $first }, but { $fewer } after pit { $second }.
}
reason-swept = { $you ->
    [yes] Played to the end, saving stones for the sweep matters most: you sweep { $more } after pit { $first }, but { $fewer } after pit { $second }.
   *[no] Played to the end, saving stones for the sweep matters most: { $name } sweeps { $more } after pit { $first }, but { $fewer } after pit { $second }.
}
reason-free-turn = Pit { $pit } ends in the store, which earns a free turn.
reason-best-captures = Pit { $pit } ends in the empty pit { $at }, and captures { $stones }.
reason-later-capture = { $you ->
    [yes] With best play after pit { $first }, you would later capture { $stones } at pit { $at }.
   *[no] With best play after pit { $first }, { $name } would later capture { $stones } at pit { $at }.
}
reason-gives = Pit { $other } sows { $stones } more into the other row than pit { $best } does.

## Lessons

lesson-title = Lesson { $number } of { $count } · { $title }
lesson-sign = ↻ earns a free turn.
lesson-sowing = Sowing
    .idea = You are Purple ●: the purple row and its big store are yours, and the fuller store wins. Pick a pit, and its stones drop one by one into the next holes, counter-clockwise.
    .goal = Sow a pit whose stones reach your store.
    .passed = A stone in your store is yours for good. Any left over carry on round into Navy's row.
    .failed = Those stones ran out before your store. Pick a pit that is nearer to it.
lesson-free-turn = The free turn
    .idea = If your last stone lands in your store, you go again. F needs 1 stone for that, E needs 2, and so on up to 6 for A.
    .goal = Earn a free turn.
    .passed = The last stone landed in your store, so it is your move again.
    .failed = The last stone did not land in your store. Look for the pit that holds exactly as many stones as it is steps away.
lesson-chain = A chain
    .idea = One free turn can follow another. The order matters, since each sowing adds stones to the pits that it passes.
    .goal = Earn three free turns in a row.
    .passed = Three stones banked, and it is still your move. Start nearest the store, and the others stay as they were.
    .failed = Three in a row is out of reach now. Start with the free turn nearest your store, so that you don't spoil the others.
lesson-capture = A capture
    .idea = If your last stone lands in an empty pit of yours, you bank it and all the stones in the pit that faces it.
    .goal = Capture the stones in Navy's pit D.
    .passed = Captures are the quickest way to fill your store. The facing pit must hold stones, though.
    .failed = The last stone has to land in your empty pit D. Count back from it: which pit holds just enough?
lesson-guard = Guarding a pit
    .idea = Navy ◆ sows from F towards A, and captures too. The 2 stones in its D would end in its empty B, which faces your 8.
    .goal = Save your 8 stones.
    .passed = There was nothing left to take. Before each move, look at the pits that face an empty one.
    .failed = Navy took them. Move the stones out of B before it can.
lesson-lap = A full lap
    .idea = A big pile goes all the way round, skipping Navy's store. After 13 stones it is back in the pit that it has just left empty.
    .goal = Capture with a full lap.
    .passed = Exactly 13 stones always capture, since the lap itself drops a stone in the facing pit.
    .failed = That did not go round. Find the pit with 13 stones.
lesson-sweep = The sweep
    .idea = The game ends as soon as either row is empty, and the other side banks all that is left in its own. Navy has one stone left.
    .goal = Win by giving Navy no more stones to play.
    .passed = Navy ran out, so you swept your whole row. Late in a game, keep your stones on your side.
    .failed = You sowed a stone into Navy's row, so the game goes on. Pick a pit whose stones all stay on your side.
lesson-avalanche = Avalanche
    .idea = If your last stone lands in a pit of either row that holds stones, you lift them all and sow on. Nothing is captured.
    .goal = Start an avalanche that ends in your store.
    .passed = It ended in your store, so you go again. Long turns are how Avalanche is won.
    .failed = That ended in an empty pit, so your turn is over. Find a pit whose last stone lands among others.
lesson-all-passed = { $duel ->
    [yes] **That is all there is to the rules.** Your Daily Duel is waiting.
   *[no] **That is all there is to the rules.** The coach will play you gently, and give hints.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ earns a free turn, and ✖ captures.
}
coach-turned = The board is turned round, so that you are Purple: A and F have changed places.
coach-hint-coming = I am working out a hint.
coach-hint = { $exact ->
    [yes] Best is { $pits }.
   *[no] { $pits } looks best, but that is an estimate.
}
coach-threw-away-win = { $pit } let a win slip.
coach-stronger = { $best } was stronger.
coach-praise = Well found! { $pit } was the best pit, and hard to see.
coach-next-strength = Next time I will play at strength { $strength }.
coach-stays-after-help = You had some help, so I will stay at strength { $strength }.

## Puzzles

puzzle-title = Puzzle { $id }
puzzle-unrated = unrated
puzzle-task = Purple to play and win.
puzzle-shared = { $name } shared this puzzle. Can you solve it?
puzzle-aim = Only one pit wins. A hint counts as a miss.
puzzle-go-on = That's right. Keep going.
puzzle-hint = Sow { $pit }.
puzzle-solved = **Solved!** You have banked { $stones }, which is more than half.
puzzle-solved-mid-game = **Solved!** You have banked { $stones } more stones than Navy here, and win with best play.
puzzle-failed = { $pit } does not win.
puzzle-why-allows = It lets Navy bank { $stones }.
puzzle-why-earns = Another pit banks { $stones } at once.
puzzle-why-ends = Another pit brings the game to its end, and banks { $stones } with the sweep.
puzzle-why-captures = { $side ->
    [purple] It misses captures: played to the end, you capture { $worse }, against { $better } after the right pit.
   *[navy] It leaves stones open to capture: played to the end, Navy captures { $worse }, against { $better } after the right pit.
}
puzzle-why-sown = { $side ->
    [purple] Fewer of your sowings reach your store: played to the end, { $worse } fall into it, against { $better } after the right pit.
   *[navy] More of Navy's sowings reach its store: played to the end, { $worse } fall into it, against { $better } after the right pit.
}
puzzle-why-swept = { $side ->
    [purple] It saves too few stones for the end: played out, you sweep { $worse }, against { $better } after the right pit.
   *[navy] It lets Navy keep stones until the end: played out, Navy sweeps { $worse }, against { $better } after the right pit.
}
puzzle-best-play = Best play ends { $score } for you, and starts like this:
puzzle-solution = This is the solution:
puzzle-idea-chain = The idea was a chain: free turns in the right order.
puzzle-idea-capture = The idea was a capture.
puzzle-idea-defence = The idea was defence: first stop Navy's capture.
puzzle-idea-endgame = The idea was the endgame: count what each side can still bank.
puzzle-rating = Puzzle rating: { $rating } · Run: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Mancala arena
   *[knockout] Mancala knockout
}
tournament-rules = { $format ->
    [arena] An arena: join at any time, and play as many games as you like. A win is 2 points, and a tie is 1.
   *[knockout] A knockout: win to go on, until one player is left.
}
tournament-terms = Games are rated, from fair starts, and with no undo.
tournament-weekly = It is held every week.
tournament-starts = It starts on { $date }, { $when }.
tournament-starts-and-lasts = It starts on { $date }, { $when }, and lasts { $minutes } min.
tournament-check-in-later = Check-in opens { $minutes } minutes before, with a ping.
tournament-check-in-count = Check-in is open. Ready: { $ready } of { $entrants }
tournament-check-in = It starts { $when }. { $format ->
    [arena] Press **Ready**, and I will pair you.
   *[knockout] Press **Ready**, or it starts without you.
}
tournament-round = Now playing: { $round }
tournament-final = The final has begun! { $pairing }: { $board }
tournament-arena-running = It is under way, and the last games begin { $when }.
tournament-arena-closing = Its time is up, and the last games are being played.
tournament-knockout-running = It is under way. **Standings** shows the bracket.
tournament-games-in = The games are in { $channel }.
tournament-no-entrants = Nobody has joined yet.
tournament-entrants = Entrants ({ $count }): { $names }
tournament-counts = Entrants: { $entrants } · Games under way: { $playing } · Finished: { $finished }
tournament-champion = Champion: { $name }
tournament-second = Second: { $name }
tournament-third = Third: { $name }
tournament-congratulations = Congratulations, { $player }!
tournament-off-by = { $name } called this tournament off.
tournament-off-by-admin = An admin called this tournament off.
tournament-off-cannot-post = This tournament was called off, because I could not post its boards for ten minutes. `/mancala-admin check` names what I lack.
tournament-off-too-few = This tournament was called off, because fewer than two were ready.
tournament-off-nobody-scored = This tournament has no champion, because nobody scored.
tournament-off-winner-absent = This tournament has no champion, because its winner never came to a board.
tournament-off-nobody-left = This tournament has no champion, because nobody was left to win it.
tournament-announced = The tournament is announced for { $date }, and will run by itself: { $link }
tournament-card-delayed = The tournament is set. Discord is busy or having trouble, so I will post its card as soon as I can.
tournament-cannot-post = **I can't post in { $channel }, so there is no tournament.** Give me View Channel and Send Messages here (in a thread, Send Messages in Threads), then try again.
tournament-entered = You are in! It starts { $when }, and I will ping you with your board.
tournament-entered-early = You are in! It starts { $when }. I will ping you { $minutes } minutes before, and you must then press **Ready**.
tournament-ready = You are ready. I will ping you with your board as soon as a rival is ready too.
tournament-ready-lapses = If none comes in { $minutes } minutes, you need not wait: I will ping you once when one does.
tournament-readiness-expired = No rival came in { $minutes } minutes, so you are no longer ready. I will ping you once if one turns up.
tournament-rival-waits = A rival is waiting. Press **Next game** to play.
tournament-nobody-left = You have had all your games with everyone here. If someone new joins, you can play them.
tournament-waiting = You are entered, and have no game just now. **Standings** shows the bracket.
tournament-knocked-out = You are out of this knockout. **Standings** shows how it goes on.
tournament-playing = You have a game to play first. `/mancala board` brings it to you.
tournament-playing-at = You have a game to play first: { $link }
tournament-left = You have left. You can join again before it starts.
tournament-left-arena = You have left, and keep your points. **Join** brings you back.
tournament-ask-to-leave = { $format ->
    [arena] **Leave the arena?** You forfeit the game that you are playing.
   *[knockout] **Leave the knockout?** You forfeit your match, and can't come back.
}
tournament-ask-to-call-off = **Call off { $name }?** { $weekly ->
    [yes] Its open games are cancelled, its entrants are told, and it will not repeat.
   *[no] Its open games are cancelled, and its entrants are told.
}
tournament-kept = Nothing was changed.
tournaments-open = Tournaments to come or under way
tournaments-earlier = Earlier tournaments
tournament-withdrew = You have left the tournament for good. Any game you had open is forfeited.
tournament-called-off = The tournament is called off, and its open games are cancelled.
standings-page = Page { $number } of { $count }
standings-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
standings-own = You are { $place }.
standings-arena-key = Won–lost–tied. Equal points go to whoever reached them first.
standings-knockout-key = A number in brackets is a player's seeding.
standings-removed = A removed player
bracket-round = { $places ->
    [2] Final
    [4] Semi-finals
    [8] Quarter-finals
   *[other] Round of { $places }
}
bracket-won = { $winner } goes through against { $loser }
bracket-won-final = { $winner } wins against { $loser }
bracket-walkover = { $winner } has a walkover against { $loser }
bracket-both-out = { $one } and { $other } are both out
bracket-waits = { $name } waits for a rival

## Refusals: why nothing was done, and what to do instead

refusal-onlooker = This is someone else's game, so its buttons are theirs. You can start your own.
refusal-not-your-turn = It's not your turn: { $name } is to move. While you wait, you can play the computer.
refusal-empty-pit = Pit { $pit } is empty, so there is nothing to sow. Choose { $legal }.
refusal-game-over = That game is over, so nothing was played. Start another with `/mancala play`.
refusal-game-gone = That game is no longer stored. Start a new one with `/mancala play`.
refusal-game-damaged = That game's record is damaged, so I have set it aside. Please tell whoever hosts me. `/mancala play` starts a new one.
refusal-elsewhere = That game is against someone in another server or chat, so play it there.
refusal-elsewhere-at = That game is against someone in another server or chat, so play it there: { $link }
refusal-nothing-to-undo = There is no move to undo yet.
refusal-not-your-sowing = You can only ask to undo your own sowing, and the last one was your opponent's.
refusal-undo-already-asked = You get one undo request a move, and this move has had it.
refusal-opponents-question = That question is for your opponent to answer.
refusal-claim-on-own-turn = It's your move, so there is nothing to claim. Only the player who is waiting can.
refusal-claim-too-soon = Your opponent still has time. If they don't move, you can claim { $when }.
refusal-clock-stopped = The clock is stopped while I have trouble reaching Discord. Nobody loses time.
refusal-out-of-time = Your time has run out.
refusal-locked = { $count ->
    [1] { $level } is locked. Beat { $rivals } in a four-stone game to unlock it: `/mancala play`
   *[other] { $level } is locked. Beat { $rivals } in four-stone games to unlock it: `/mancala play`
}
refusal-no-open-game = You have no open game. Start one with `/mancala play`.
refusal-no-finished-game = You have no finished game to review yet. Play one with `/mancala play`.
refusal-no-such-game = None of your games goes by that name. Pick one of the suggestions, or leave the game out.
refusal-challenges-need-server = A challenge needs someone to see it. Make it in a server, or add me to your account and make it in a DM with a friend.
refusal-leaderboards-need-server = Leaderboards need a server that I am a member of.
refusal-admin-needs-server = Admin commands need a server that I am a member of.
refusal-add-me = An admin can add me with { $link }
refusal-still-works-here = Here you can still use `/mancala play`, `/mancala daily` and `/mancala local`.
refusal-challenged-self = You can't challenge yourself. To move both sides on one device, use `/mancala local`.
refusal-challenged-bot = Bots can't accept a challenge. To play the computer, use `/mancala play`.
refusal-challenges-off = { $name } has turned challenges off. Use `/mancala challenge` with no opponent, and anyone may accept.
refusal-too-many-challenges = That's too many challenges for now. You can send another { $when }.
refusal-challenge-accepted = That challenge has already been accepted. Make your own with `/mancala challenge`.
refusal-challenge-declined = That challenge was declined. Make your own with `/mancala challenge`.
refusal-challenge-cancelled = That challenge was cancelled. Make your own with `/mancala challenge`.
refusal-challenge-lapsed = That challenge has lapsed. Make your own with `/mancala challenge`.
refusal-own-challenge = This is your own challenge, so it's for someone else to answer. **Cancel** withdraws it.
refusal-not-your-challenge = That challenge is for someone else. Make your own with `/mancala challenge`.
refusal-only-challenger-cancels = Only the challenger can cancel it. To make your own, use `/mancala challenge`.
refusal-opponent-full = { $name } already has { $limit } games open with members. Try again when one has ended.
refusal-opponent-gone = Your opponent has left Mancala, so there can be no rematch. Find another with `/mancala challenge`.
refusal-rematch-began = The rematch has already begun.
refusal-rematch-began-at = The rematch has already begun: { $link }
refusal-not-your-offer = Only the player who offered the rematch can withdraw it. You can leave it to lapse.
refusal-forced-private = This server shows my answers only to you, so nobody can play you here. Try a DM with them, or ask an admin to allow Use External Apps.
refusal-still-playing = That game is still open. You can review it as soon as it ends.
refusal-no-moves = That game ended before any move, so there is nothing to show.
refusal-duel-still-open = That date's duel can still be played. Its review and replay open { $when }.
refusal-review-would-help = You can review a two-player game once your Daily Duel and your rated games have ended.
refusal-review-queue-full = The queue of reviews is full. Try again in 20 seconds: your game will keep.
refusal-unknown-address = There is nothing here at that address, so nothing was changed.
refusal-line-too-long = A line can have { $limit } moves at most.
refusal-illegal-move = Move { $number } of that line cannot be played.
refusal-unknown-start = An analysis must begin at the usual board, a fair or proved start, or a puzzle that you have tried.
refusal-not-a-position = A position is 14 counts, and then `purple` or `navy` for the side to move.
refusal-row-empty = { $side ->
    [purple] Purple's row is empty, so that game is already over.
   *[navy] Navy's row is empty, so that game is already over.
}
refusal-too-many-stones = That position has { $stones } stones, and a board holds 48 at most.
refusal-bot-stats = Bots keep no Mancala records. Pick a member, or leave it out to see your own.
refusal-export-too-large = Your data is over { $megabytes } MB even when compressed, which is more than Discord takes. Whoever hosts me can export it for you.
refusal-not-admin = That needs the Manage Server permission, so nothing was changed. Ask an admin.
refusal-unknown-zone = I can't tell which time zone "{ $typed }" is, so nothing was changed. Did you mean { $nearest }?
refusal-unknown-place = I don't know "{ $typed }", so nothing was changed. Try your country, or `UTC+2`.
refusal-not-organiser = That needs the Manage Server or Manage Events permission, so nothing was changed. Ask an admin.
refusal-post-hour = Give `post-hour` as an hour from 1 to 23. Yesterday's duels close at 1.
refusal-same-role = `ping-role` and `champion-role` must differ, or anyone could take the champion's. Nothing was changed.
refusal-no-ping-role = This server no longer has a role for pings. An admin can set one with `/mancala-admin setup`.
refusal-cancel-own-games = An admin can't cancel their own games. Resign them, or ask another admin.
refusal-unknown-button = I don't recognise that button, so nothing changed. `/mancala board` brings back an open game, and `/mancala menu` has the rest.
refusal-unknown-command = I don't recognise that command or one of its options. Reload Discord to get the current ones, or try `/mancala menu`.
refusal-flooding = You're going too fast, so I skipped that one. Try again in { $seconds } s.
refusal-one-at-a-time = I'm still working on what you asked for before, so I skipped that one. Try again once it has arrived.
refusal-busy = I'm too busy right now, so nothing was played. Your game is safe: try again in a few seconds.
refusal-restarting = I'm restarting, so nothing was played. Your game is safe: try again in a minute.
refusal-disk-full = I couldn't save that, because my disk is full. Your game is as it was. Please tell whoever hosts me, then try again.
refusal-database-locked = I couldn't save that, because my database is locked. Your game is as it was: try again in a moment.
refusal-database-broken = I couldn't use my database, so nothing changed. Please tell whoever hosts me: the cause is in my log.
refusal-not-shown = Discord wouldn't show my answer here; AutoMod or a missing permission can cause that. Any move is saved, and `/mancala board` posts the game again.
refusal-bug = Something went wrong on my side, and it has been logged. Your game is safe: `/mancala board` shows where it stands.
refusal-history-needs-server = Another member's games are shown only in the server where they were played.
refusal-tournaments-need-server = Tournaments need a server that I am a member of.
refusal-banned = An admin has banned you from this server's challenges and tournaments. You can still play the computer, or ask them to lift it.
refusal-avalanche-needs-four = Avalanche has 48 stones, since its starts are proved only for those. Leave `stones` out.
refusal-avalanche-needs-fair = From the classic start, Avalanche is won on the first turn, so the levels don't play it. Leave `start` out.
refusal-rival-banned = { $name } is banned from games with members here. Find another rival with `/mancala challenge`.
refusal-fair-needs-four = A fair start needs four stones. Leave out one of the two options.
refusal-sage-needs-classic = Sage cannot be beaten from a fair start. Leave out `start`, or pick another level.
refusal-duel-already-shared = You have already shared this duel here.
refusal-puzzle-already-shared = You can share one puzzle a day, and the next { $when }.
refusal-unknown-puzzle = There is no such puzzle. They are numbered from 1 to { $last }.
refusal-id-and-idea = Give either `id` or `idea`, not both.
refusal-ban-self = You can't ban yourself. Pick another member.
refusal-lift-own = You can't lift that for yourself. Ask another admin.
refusal-sanctioned-bot = A bot never plays here. Pick a member.
refusal-reason-too-long = A reason has { $most } characters at most, so nothing was changed. Give a shorter one.
refusal-no-tournament = There is no tournament here. An admin can hold one with `/mancala-admin tournament`.
refusal-too-many-tournaments = This server already has { $most } tournaments. Let one end, or call one off from `/mancala tournament`.
refusal-starts-and-at = Give either `starts` or `at`, not both.
refusal-time-unreadable = I can't read that time.
refusal-time-day-or-month = I can't tell the day from the month in that date.
refusal-time-morning-or-evening = That could be morning or evening, so add `am` or `pm`.
refusal-time-no-time = That day needs a time too.
refusal-time-which-zone = Several time zones have that name, so give a city, or an offset such as `UTC-6`.
refusal-time-skipped = That time does not exist, because the clocks go forward then.
refusal-time-repeated = That time comes twice, because the clocks go back then.
refusal-time-past = That time has passed.
refusal-time-too-far = That is more than { $days } days ahead.
refusal-time-example = Give `at` like `saturday 20:00` or { $example }. I read it in { $zone }.
refusal-start-out-of-range = Give `starts` as a number of minutes, from 1 to { $most }, which is a week.
refusal-length-out-of-range = Give `length` as a number of minutes, from 1 to { $most }, which is a week.
refusal-knockout-has-no-length = A knockout lasts until it has a champion, so leave `length` out.
refusal-name-has-markup = A tournament's name is plain text. Give it again with no mentions, links or formatting.
refusal-name-too-long = A tournament's name has { $most } characters at most. Give a shorter one.
refusal-note-too-long = A note has { $most } characters at most. Give a shorter one.
refusal-tournament-over = That tournament is over. `/mancala tournament` shows the latest.
refusal-too-late = { $format ->
    [arena] This arena's time is up, so no more games begin. **Standings** shows how it ends.
   *[knockout] This knockout has begun, so it takes no more entrants. You can follow it under **Standings**.
}
refusal-tournament-full = This tournament is full, with { $most } entrants. You can follow it under **Standings**.
refusal-not-entered = You are not in this tournament. `/mancala tournament` shows how to join.
refusal-withdrawn = You are out of this tournament for good. You can join the next one.
refusal-board-on-its-way = I am about to post that game's board, and will ping you. Its clock has not started.

## Help. Each page must stay under 2,000 characters.

help-rules-title = How to play Mancala (Kalah)
help-rules =
    Purple ● and Navy ◆ each own a row and a store. Purple moves first and sows from A towards F; Navy sows from F towards A. The fuller store wins.
    {""}**Sow.** Pick one of your pits. Its stones drop one by one, counter-clockwise, into the holes that follow: your store too, but never your rival's.
    {""}**Free turn.** If the last stone lands in your store, you go again.
    {""}**Capture.** If it lands in an empty pit of yours and the facing pit holds stones, you bank it and all of those.
    {""}**Sweep.** The game ends as soon as either row is empty. The other side banks what is left in its own row.
    Other names: a store is also called a mancala, stones are also seeds, and pits are also holes or cups.
help-avalanche =
    {""}**Sow** as usual. If your last stone lands in a pit of either row that holds stones, lift them all and sow on from there. The whole avalanche is one move.
    {""}**It stops** in your store, which earns a free turn, or in an empty pit, which ends your turn. Nothing is captured.
    {""}**The game ends** when a row is empty once the stones have stopped. The other side banks its own row, and the fuller store wins.
    {""}**Starts.** The usual board is won on the first turn, so games begin from one that perfect play ends within two stones.
help-controls-title = Controls
help-controls =
    Pits are lettered A to F from the left in both rows, so facing pits share a letter. `C · 4` is pit C, holding 4 stones. A pit once picked is played.
    {""}**Undo** takes back your last sowing and the computer's reply. Against a member, it asks them first.
    {""}**Last turn** shows the latest sowings again, stone by stone.
    {""}**Menu** opens the start screen and leaves your game as it is.
    {""}**Resign** asks first, and counts as a loss.
    {""}**Claim win** ends a game against a member who has let their clock run out.
    A duel earns ⭐ for a win, ⭐⭐ halfway to the best possible, and ⭐⭐⭐ for that.
help-tips-title = Tips
help-tips =
    {""}**Count to your store.** As Purple, F needs 1 stone for a free turn, E needs 2, and so on up to 6 for A.
    {""}**Chain free turns.** Take the one nearest your store first: it leaves the others undisturbed.
    {""}**Open with C.** It earns a free turn, and F next is the strongest start there is.
    {""}**Prepare a capture.** Empty a pit that faces a full one, then land a last stone in it.
    {""}**Guard a full pit.** If it faces an empty one, count whether your rival can land there. If so, sow it or fill the gap.
    {""}**Don't feed your rival.** Stones sown past your store become theirs to play.
    {""}**Keep your pits balanced.** Several small piles give you choices; one big pile is a target.
    {""}**Look ahead.** Before you sow, find your rival's best reply.
    {""}**Time the end.** Whoever still has stones banks them. Keep yours on your side, and make small moves until your rival runs out.
help-faq-title = Questions
help-faq =
    {""}**I landed in my empty pit. Why no capture?** The facing pit was empty too. A capture needs stones there; otherwise yours stays put. Some rule books differ.
    {""}**I passed 24 stones. Why is the game still on?** It runs until a row is empty, and your margin counts for records.
    {""}**I emptied my row first. Why did I lose?** That ends the game, but the fuller store wins it.
    {""}**Does the computer cheat?** No. The same position in the same game always gets the same reply, even after Undo.
    {""}**Can Sage be beaten?** Yes: moving first is worth 8 stones. But it punishes every slip.
    {""}**When does the duel change?** At midnight in the server's time zone, or UTC elsewhere. One you have opened can be finished for an hour more.
    {""}**What is best possible?** The most stones that anyone could win against that day's Smart.
    {""}**Where did my game go?** It is saved after every move. `/mancala board` brings it back.
help-privacy-title = Privacy
help-contact = To report a problem or abuse, contact my host: { $contact }
help-backups = **Backups.** One is made each day, and deleted after seven days. Erasing does not reach them.
help-web-privacy = **The live board.** The host sees the network address of whoever opens it. A cookie keeps your browser signed in for 30 days.
help-privacy =
    {""}**What is stored.** Your Discord id and display name; your nickname in each server where you play; your settings; your games, with their moves, times, language, reviews and where each board is; your lessons, puzzles and the coach's strength; your records, duel results, streaks, ratings and tournaments; the servers you have played in; challenges to or from you; and whether an admin hid or banned you.
    {""}**Why.** To keep your games going and to show records and leaderboards. Nothing is sold or shared. I can't read your messages.
    {""}**Who sees it.** Members see your public games, your stats, and your place on their server's leaderboards. A nickname is shown only in its own server, and I never tell where else you play.
    {""}**How long.** Until you erase it. Challenges are forgotten a day after their time runs out. The host's backups last as long as the host keeps them.
    {""}**Your choice.** `/mancala data` exports it all, or erases it. Erasing keeps only: an admin's hide or ban; a note of each duel you tried, until its date has closed everywhere; whether you hold a champion's role; that you are out of a tournament, until it ends; and, for 30 days, that you erased, who you met in rated games and the points that moved.
    {""}**Where.** In one file on the host's machine. The host should encrypt that disk.

## The terminal. Commands and their options stay English; the choices below and the levels may be typed in either language.

terminal-hint = Type a pit's letter, a word in [brackets], or: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = All is saved. Run `mancala play` to carry on.
terminal-new-save-file = Your progress is kept in a new file, { $path }. To use one from another folder, set DATABASE_PATH.
terminal-saved-as = Saved as { $path }
terminal-more = Press Enter for more.
terminal-discord-only = { $command } (on Discord)
terminal-chart-tie = tie
terminal-after-sowing = After { $name }'s { $pit }:
terminal-chart-move = move { $number }
terminal-game-over = That game is over. Pick something in [brackets], or type menu.
terminal-question-waits = A question is waiting, so nothing was sown. Type one of its answers in [brackets].
terminal-ambiguous = That could be { $labels }. Type more of it.
terminal-disabled = { $label } has nothing to do here. Pick something else.
terminal-by-letter = Pits go by letter, not by number: type one from A to F.
terminal-unknown = "{ $typed }" is not a pit from A to F, or anything on offer. { terminal-hint }
terminal-control-keys = Arrows and other such keys do nothing here. Type letters, then Enter.
terminal-line-too-long = That line is over { $limit } bytes, so I skipped it.
terminal-local-usage = Type `local`, then if you like `3` for three stones, or `fair` for a fair start. Add `avalanche` for the relay game.
terminal-play-usage = Type `play`, then if you like a level's name, and `3` or `fair`: `play smart 3`. Add `avalanche` for the relay game.
terminal-puzzle-usage = Type `puzzle`, then if you like its number, or `chain`, `capture`, `defence` or `endgame`.
terminal-help-usage = Type help, then rules, avalanche, controls, tips, faq or privacy.
terminal-settings-usage = Type settings, then sound, animate, text-board or challenges, then on or off. `animate auto` works too. Or type settings language, then auto or one of: { $languages }.
terminal-data-usage = Type data export or data erase.
terminal-coach-usage = Type coach, then if you like a strength from 1 to 10, computer to move second, or fair for a fair start. Add `avalanche` for the relay game.

## Slash commands. An attribute describes the option of its name. Each is 100 characters at most.

command-mancala = Play Mancala
command-mancala-menu = Open the start screen
command-mancala-play = Play the computer, and unlock its levels
    .level = Who to play (default: your highest unlocked, up to Mastermind)
    .stones = Stones in each pit: 4, or 3 for a short game
    .private = Show the board to you alone
    .start = classic is the usual board (default); fair is an even position a few moves in
    .rules = Kalah (default), or Avalanche, the relay game
command-mancala-daily = Play today's Daily Duel: one try, the same game for everyone
command-mancala-leaderboard = Show this server's top ten
    .view = What to rank (default: today's duel)
command-mancala-challenge = Challenge a member, or anyone
    .opponent = Who to challenge (default: anyone may accept)
    .pace = live is 10 minutes a move (default); slow is a day; blitz is a minute
    .stones = Stones in each pit: 4 is rated, 3 is a short game
    .start = classic is the usual board (default); fair is an even position a few moves in
    .rules = Kalah (default), or Avalanche, the relay game
command-mancala-local = Play with two people on one device
    .stones = Stones in each pit: 4, or 3 for a short game
    .start = classic is the usual board (default); fair is an even position a few moves in
    .rules = Kalah (default), or Avalanche, the relay game
command-mancala-board = Post an open game afresh
    .game = Which game, if you have several
command-mancala-move = Sow a pit by its letter
    .pit = The pit to sow
    .game = Which game, if you have several
command-mancala-review = See exactly what each move of a finished game cost
    .game = Which game (default: your last)
command-mancala-stats = See records, streak and rating
    .member = Whose (default: yours)
command-mancala-help = Learn the rules, the controls and some tips
    .topic = What to read (default: the rules)
command-mancala-settings = See or change your settings
    .sound = Ping you when a member is waiting for your move
    .text-board = Add the position in sentences, for screen readers
    .challenges = Let members challenge you by name
    .language = The language of your private answers and one-player games
    .animate = Show the stones moving on your one-player boards
command-mancala-data = Export or erase all that is stored about you
    .action = export sends you a file; erase asks first
command-mancala-admin = Manage Mancala in this server
command-mancala-admin-setup = See or change this server's settings
    .timezone = Where midnight turns the Daily Duel, such as Paris, EST or UTC+2
    .daily-channel = Where to post each day's duel and its table
    .language = The language of shared boards, pings and posts
    .quiet = Make one-player games, leaderboards and replays private
    .champion-role = A role for the latest tournament's winner
    .clear = A setting to put back as it was at first
    .post-hour = The hour of the daily card, from 1 to 23 (default: 1)
    .ping-role = A role that anyone can take, to be pinged for the daily card and tournaments
command-mancala-admin-check = List the permissions that I lack in this channel
command-mancala-admin-cancel = End a member's games with others here, with no result
    .member = Whose games to end
command-mancala-admin-hide = Keep a member off this server's leaderboards
    .member = Who to hide
    .reason = Why. Admins can read it, and so can the member in their export (up to 100 characters)
command-mancala-admin-unhide = Put a hidden member back on the leaderboards
    .member = Who to show again
command-mancala-learn = Learn to play, in seven short lessons
command-mancala-coach = Practise against a coach that gives hints and warns of mistakes
    .strength = From 1 to 10 (default: it follows your results)
    .first = Who moves first (default: you)
    .start = classic is the usual board (default); fair is an even position a few moves in
    .rules = Kalah (default), or Avalanche, the relay game
command-mancala-puzzle = Solve a puzzle: Purple to play and win
    .id = A puzzle's number (unrated)
    .idea = A kind of puzzle to practise (unrated)
command-mancala-history = List finished games, and review any of them
    .member = Whose (default: yours)
command-mancala-tournament = Show this server's tournaments, and earlier results
command-mancala-admin-tournament = Hold a tournament in this channel
    .format = arena is as many games as time allows; knockout is win to go on
    .starts = Minutes from now (default: 10)
    .length = An arena's minutes, up to a week (default: 60)
    .pace = blitz is a minute a move (default); live is 10 minutes; slow is a day
    .name = What to call it
    .at = When it starts, in this server's time zone, such as saturday 20:00
    .repeat = Hold it again at the same time each week
    .note = A line for its card, such as the prize (up to 200 characters)
command-mancala-admin-activity = See how much is played here, who is shut out, and any failing post
command-mancala-admin-ban = Keep a member out of challenges, tournaments and leaderboards here
    .member = Who to ban
    .refund = Give back the rating points that others lost to them in the last 30 days
    .reason = Why. Admins can read it, and so can the member in their export (up to 100 characters)
command-mancala-admin-unban = Let a banned member back in
    .member = Who to let back in
command-mancala-admin-remove = Take a member out of this server's open tournaments, with no ban
    .member = Who to take out
# In a member's context menu. It is 32 characters at most.
context-challenge = Challenge to Mancala

## The choices of each option

choice-level =
    .seedling = Seedling (level 1)
    .smart = Smart (level 2)
    .mastermind = Mastermind (level 3)
    .sage = Sage (level 4)
choice-pace =
    .live = live
    .slow = slow
    .blitz = blitz
choice-view =
    .today = today
    .yesterday = yesterday
    .streaks = streaks
    .ladder = ladder
    .rating = rating
    .month = month
    .puzzles = puzzles
    .last-month = last month
    .champions = champions
choice-repeat =
    .weekly = weekly
choice-topic =
    .rules = rules
    .controls = controls
    .tips = tips
    .faq = faq
    .privacy = privacy
    .avalanche = avalanche
choice-action =
    .export = export
    .erase = erase
choice-first =
    .me = me
    .computer = computer
choice-start =
    .classic = classic
    .fair = fair
choice-rules =
    .kalah = Kalah
    .avalanche = Avalanche
choice-idea =
    .chain = chain
    .capture = capture
    .defence = defence
    .endgame = endgame
choice-format =
    .arena = arena
    .knockout = knockout
choice-language =
    .auto = automatic

## The live board

web-link-is-yours = This link is yours alone: whoever opens it plays as you for { $days } days. It works once, within { $minutes } minutes.
web-off = My host has switched the live board off. The buttons here still work.
web-signed-out = You are signed out of the live board everywhere, and your links no longer work.
web-link-spent = This link has been used, or its time is up. Press **Open board** in Discord for a new one.
web-link-spent-locally = Open the address that `mancala web` printed when it last started. Your games are saved.
web-too-many-pages = Too many pages are open just now, so this one is waiting. Close any others of yours, or use the buttons in Discord.
web-offline = I can't reach the bot, and I am trying again.
web-offline-locally = The connection is lost, and I am trying again. Is `mancala web` still running?
web-only-watching = You can only watch here, because I can't update this game's message. Play with its buttons in Discord.
web-move-refused = Discord would not let me show the last move, so the clock waits. Press a button on the board in Discord to play on.
web-controls =
    {""}**Sow** by tapping a pit of your row, or by pressing its letter. Facing pits share a letter.
    {""}**Skip** a sowing with a tap on the board, or with Escape.
    {""}**Look back** with the list of moves, or the arrow keys.
    {""}**Undo** takes back your last sowing. Against a member, it asks them first.
web-open-games = Open games
web-lessons = Lessons
web-sound = Sound
web-close = Close
web-copy = Copy
web-copied = Copied
web-language = Language
web-language-automatic = Automatic
web-export = Export my data
web-erase = Erase my data
analysis-open-duel = This line meets the start of a Daily Duel, so its scores are hidden. They open { $when }.
analysis-while-playing = The scores are hidden while you have a duel open, or a blitz or live game with a member.
analysis-own-games = Your games from here: { $tally }
analysis-not-the-duel = Here both sides play their best, so the scores differ from those of the duel's review.
analysis-estimates = { $working ->
    [yes] A score with ≈ is an estimate, which I am proving now.
   *[no] A score with ≈ is an estimate. I could not prove it in time.
}
analysis-best = Best is { $pits }, which ends { $score }.
web-privacy-locally = Your games and settings are in one file on this computer, and nothing is sent anywhere. **Settings** can export or erase them. This browser keeps the page's secret and two switches.
web-erase-what-goes = Your settings, games, lessons, puzzles, unlocks, records and streaks go for good.
web-not-signed-in = This browser is not signed in, or no longer. Press **Open board** in Discord for a link.
web-shared = Your result is on its way to the channel that you came from.
web-tally = Won–lost–tied
web-winner = Won by
web-rival = Rival
web-member = Member
web-puzzle-rating = Puzzle rating
web-puzzles-tried = Puzzles tried
web-titles = Tournaments won
web-highest = Highest level beaten
web-duels-won = Duels won
web-best-streak = Best streak
web-streak = Streak
web-accuracy = Accuracy in reviewed games, %
web-rating = Rating
web-profile = Profile
web-three-stones-meaning = A shorter game, which unlocks no level.
web-fair-start-meaning = The game begins a few sowings in, where perfect play ties.
web-fair-start = Fair start
web-classic = Classic
web-play-from-here = Play from here
web-analysis-meaning = Move both sides, and see how each pit ends
web-analysis = Analysis
web-analyse = Analyse
web-store = Store
web-set-up-line = Or paste 14 counts, and purple or navy
web-set-up = Set up
web-show-values = Show the scores
web-guess-right = Right! No pit is better.
web-guess-wrong = Another pit is better. The best is in gold.
web-stars = Stars
web-grade-mistake = Mistake
web-grade-slip = Slip
web-grade-best = Best
web-call = A game is waiting for you: { $game }
web-level = Level { $number }
web-match = Match
web-watching = Watching
web-clock-waiting = Waiting for Discord
web-thinking = Thinking…
web-to-move = To move
web-your-move = Your move
web-back-to-game = Back to the game
web-result = Result
web-summary = Summary
web-start = Start
web-next = Next
web-previous = Previous
web-moves = Moves
web-save = Save the file
web-challenges = Challenges
web-pings-meaning = Discord pings you when a member has waited a minute for your move.
web-pings = Turn pings
web-animate-meaning = When this is off, the position just changes.
web-animate = Moving stones
web-keys-meaning = When this is off, A to F sow only while the board has the focus.
web-keys = Letter keys anywhere
web-sound-meaning = This browser plays the sound of the stones.
web-home = Home
