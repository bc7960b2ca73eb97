# German. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: Mulde · store: Gewinnmulde · stone: Stein · sow: säen · capture: fangen · free turn: Extrazug · sweep: abräumen

## Words that go into sentences

side = { $side ->
    [purple] Lila
   *[navy] Blau
}
level = { $level ->
    [1] Keimling
    [2] Schlaukopf
    [3] Superhirn
   *[4] Orakel
}
level-style = { $level ->
    [1] Keimling spielt zufällig.
    [2] Schlaukopf denkt einen Zug voraus.
    [3] Superhirn denkt acht Züge voraus.
   *[4] Orakel spielt perfekt.
}
pace-live = live, 10 Minuten pro Zug
pace-slow = langsam, ein Tag pro Zug
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
time-left = { $hours ->
    [0] in { $minutes } Min.
   *[other] in { $hours } Std. { $minutes } Min.
}
tally = { $wins } gewonnen, { $losses } verloren, { $ties } unentschieden
place = { $place }.
list-and = { $rest } und { $last }
list-or = { $rest } oder { $last }
list-then = { $rest } und dann { $last }
pairing = { $purple } gegen { $navy }
pairing-you = { $side ->
    [purple] ● **Du** gegen { $rival }
   *[navy] { $rival } gegen ◆ **dich**
}
label-you = Du
name-invisible = Jemand
name-erased = Gelöschtes Profil
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Rekord { $stones }
streak = Serie: { $days }
best-streak = Längste Serie: { $days }
ladder-title = Stufen
duel-name = Tagesduell
placeholder = Einen Moment …
invite-if-absent = Falls ich nicht in der Mitgliederliste stehe, können Admins mich hier hinzufügen: { $link }
files-too-large = Der Anhang war Discord zu groß.
files-forbidden = Discord hat den Anhang abgelehnt. Admins können das beheben, indem sie mir hier die Berechtigung „Dateien anhängen“ geben.
files-delayed = Ich konnte die Datei gerade nicht hochladen. Versuch es in einer Minute noch einmal.
name-coach = Coach
puzzles-name = Rätsel
pace-blitz = Blitz, eine Minute pro Zug
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
list-and-more = { $names } und { $count } weitere
language-name = Deutsch

## Buttons

button-accept = Annehmen
button-allow = Erlauben
button-back = Zurück
button-best-line = Bester Weg
button-biggest-mistake = Größter Fehler
button-call-off = Absagen
button-cancel = Abbrechen
button-capture = Fangen
button-challenge = Herausfordern
button-challenge-anyone = Offene Partie
button-chart = Kurve
button-claim = Sieg fordern
button-coach = Coach
button-controls = Bedienung
button-daily-duel = Tagesduell
button-decline = Ablehnen
button-earlier = Frühere
button-faq = Fragen
button-free-turn = Extrazug
button-help = Hilfe
button-hint = Tipp
button-history = Verlauf
button-join = Mitspielen
button-keep-data = Daten behalten
button-keep-playing = Weiterspielen
button-last-turn = Letzter Zug
button-leaderboard = Rangliste
button-learn = Lernen
button-leave = Verlassen
button-lessons = Alle Lektionen
button-menu = Menü
button-more = Mehr
button-newer = ◀ Neuere
button-next = Weiter ▶
button-next-game = Nächste Partie
button-next-lesson = Nächste Lektion
button-next-level = Nächste Stufe
button-next-mistake = Nächster Fehler
button-next-puzzle = Neues Rätsel
button-no = Nein
button-notify = Ping mich an
button-older = Ältere ▶
button-open-board = Brett öffnen
button-play = Spielen
button-play-again = Noch eine Partie
button-post-it-here = Hier posten
button-practice = Üben
button-practice-again = Weiter üben
button-previous = ◀ Zurück
button-privacy = Datenschutz
button-puzzle = Rätsel
button-ready = Bereit
button-refresh = Aktualisieren
button-refuse = Ablehnen
button-rematch = Revanche
button-replay = Abspielen
button-resign = Aufgeben
button-resign-and-start = Aufgeben und starten
button-resume = Fortsetzen
button-resume-game = Fortsetzen: { $game }
button-review = Analyse
button-review-duel = Analyse: { $date }
button-rules = Regeln
button-sanctions = Sperren-Liste
button-settings = Einstellungen
button-share = Teilen
button-sign-out = Überall abmelden
button-solution = Lösung
button-standings = Tabelle
button-stats = Statistik
button-step-through = Zug um Zug
button-stop-daily-card = Tagespost beenden
button-sweep = Abräumen
button-take-back = Zurücknehmen
button-tips = Tipps
button-try-again = Nochmal
button-try-it = Ausprobieren
button-two-players = Zu zweit
button-undo = Rückgängig
button-undo-anyway = Trotzdem zurück
button-use-language = { $language } verwenden
button-withdraw = Zurückziehen
button-yes-call-off = Ja, absagen
button-yes-erase = Ja, löschen
button-yes-leave = Ja, verlassen
button-yes-resign = Ja, aufgeben

## The board

heading-ladder = { $pairing } (Stufe { $number })
heading-one-device = ein Gerät
heading-three-stones = 3 Steine
heading-fair-start = fairer Start
heading-match = { $ties ->
    [0] Stand { $first }–{ $second }
   *[other] Stand { $first }–{ $second } ({ $ties } unentschieden)
}
duel-title = Tagesduell · { $date }
practice-title = Übung · das Duell vom { $date }
status-thinking = { $name } denkt nach …
status-your-move = { $again ->
    [yes] Du bist noch einmal dran.
   *[no] Du bist dran.
}
status-to-move = { $again ->
    [yes] { $name } ist noch einmal dran.
   *[no] { $name } ist dran.
}
undo-warning = Ein Sieg mit Rücknahme hält deine Serie, wird aber markiert und steht hinter jedem Sieg ohne.
undo-asked = { $you ->
    [asker] Du hast { $rival } gebeten, { $pit } zurücknehmen zu dürfen.
    [rival] { $asker } möchte { $pit } zurücknehmen. Erlaubst du das?
   *[neither] { $asker } möchte { $pit } zurücknehmen. { $rival }, erlaubst du das?
}
undo-refused = { $you ->
    [yes] Du hast die Rücknahme abgelehnt.
   *[no] { $rival } hat die Rücknahme abgelehnt.
}
undo-allowed = { $you ->
    [asker] { $rival } hat dich einen Zug zurücknehmen lassen.
    [rival] Du hast { $asker } einen Zug zurücknehmen lassen.
   *[neither] { $rival } hat { $asker } einen Zug zurücknehmen lassen.
}
resign-question = { $you ->
    [yes] Aufgeben?
   *[no] Aufgeben, { $name }?
}
resign-cost-duel = Das zählt als Niederlage, und das heutige Duell lässt sich nicht mehr gewinnen.
resign-cost-practice = Im Verlauf steht dann eine Niederlage, sonst zählt es für nichts.
resign-cost-coach = Im Verlauf steht dann eine Niederlage, und der Coach spielt nächstes Mal vielleicht sanfter.
resign-cost-local = Diese Partie geht dann an die andere Seite.
resign-cost-loss = Das zählt als Niederlage.
note-outdated = Dieser Klick war veraltet und hat nichts gespielt. So steht es jetzt.
note-undone = Zug zurückgenommen.
note-duel = Nur diese Partie zählt für den Tag. Sie schließt { $when }.
note-practice = Diese Partie ist nur eine Übung und ändert nichts.
note-can-claim = { $you ->
    [yes] Ohne Zug kannst du { $when } den Sieg fordern.
   *[no] Ohne Zug kann { $name } { $when } den Sieg fordern.
}
note-can-call-off = { $you ->
    [yes] Ohne Zug kannst du die Partie { $when } absagen.
   *[no] Ohne Zug kann { $name } die Partie { $when } absagen.
}
note-time-is-up = { $begun ->
    [yes] Die Zeit für diesen Zug ist um, der Sieg kann gefordert werden.
   *[no] Die Zeit für diesen ersten Zug ist um. Wird der Sieg gefordert, ist die Partie abgesagt.
}
note-no-pings = Ohne „Kanal anzeigen“ und „Nachrichten senden“ (in Threads: „Nachrichten in Threads senden“) kann ich hier keine Zug-Pings schicken.
note-sage-thinking = Dein Zug ist gespeichert. Kommt in 10 Sekunden keine Antwort, drück eine beliebige Mulde.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **So geht es:** Wähl eine Mulde, und ihre Steine fallen einzeln gegen den Uhrzeigersinn. Endest du in deiner Gewinnmulde, bist du noch einmal dran; in einer leeren Mulde von dir fängst du die Steine gegenüber. Die vollere Gewinnmulde siegt.
}
note-capture = Die { $stones } gefangenen Steine sind der zuletzt gesäte und { $facing } von gegenüber.
board-moved = Dieses Brett steht jetzt in einer neueren Nachricht.
board-moved-to = Dieses Brett steht jetzt in einer neueren Nachricht: { $link }
board-bring-back = Du siehst es nicht? `/mancala board` holt es zu dir.
board-stays-in-tournament = Das Brett eines Turniers bleibt dort, wo das Turnier ist: { $link }
board-stays-until-your-turn = Nur wer am Zug ist, kann das Brett in einen anderen Kanal holen. Es ist hier: { $link }
board-stays-after-move = Dein Zug ist gespielt. Das Brett bleibt dort, wo dein Gegenüber es sehen kann: { $link }
board-move-refused = Dein Zug ist gespielt, aber Discord hat mich ihn nicht zeigen lassen, also wartet die Uhr. Drück einen Knopf am Brett, um ihn zu zeigen, oder nutze `/mancala board`: { $link }
heading-coach = { $pairing } (Stärke { $strength })
status-waiting = { $name } wartet.
note-held = Diese Stellung kommt auch in einer deiner gewerteten Partien vor, darum gebe ich hier weder Antwort noch Rat. Nimm den Zug zurück, oder komm wieder, wenn jene Partie vorbei ist.
note-casual = Diese Partie ist ungewertet und ohne Pings, weil ich hier kein Mitglied bin.
note-paired = { $purple } und { $navy }, das ist eure Turnierpartie.
note-clock-starts = Die Uhr läuft ab dieser Nachricht. Für den ersten Zug habt ihr je mindestens { $minutes } Minuten.
note-time-runs-out = { $you ->
    [yes] Ohne Zug läuft deine Zeit { $when } ab.
   *[no] Ohne Zug läuft die Zeit für { $name } { $when } ab.
}
note-both-lose = Sonst verlieren beide { $when }.
status-must-claim = { $you ->
    [absent] Du hast keine Zeit mehr. { $name } kann den Sieg fordern.
    [claimer] { $absent } hat keine Zeit mehr. Fordere den Sieg.
   *[neither] { $absent } hat keine Zeit mehr. { $name }, fordere den Sieg.
}

## Sowings

turn-sowed = { $you ->
    [yes] Du säst { $sowings }.
   *[no] { $name } sät { $sowings }.
}
avalanche = Lawine
turn-summed-up = { $you ->
    [yes] Du säst in einem Zug { $pits } und sicherst { $stones }.
   *[no] { $name } sät in einem Zug { $pits } und sichert { $stones }.
}
sowing-relay = { $sowing } mit { $lifts }-mal Aufnehmen
turn-swept = { $you ->
    [yes] Die andere Reihe ist leer, also räumst du { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    } aus { $pits } ab.
   *[no] Die andere Reihe ist leer, also räumt { $name } { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    } aus { $pits } ab.
}
sowings-in-a-row = { $before }; dann { $next }
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } Stein)
       *[other] { $pit } ({ $stones } Steine)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, Extrazug
sowing-capture = { $you ->
    [yes] { $sowing } und fängst { $captured } bei { $at }
   *[no] { $sowing } und fängt { $captured } bei { $at }
}
text-board-row = { $side ->
    [purple] Die Mulden von Lila, gesät von A nach F:
   *[navy] Die Mulden von Blau, gesät von F nach A:
}
text-board-pit = { $pit } hat { $stones }, gegenüber { $facing }.
text-board-store = { $side ->
    [purple] Die Gewinnmulde von Lila hat { $stones }.
   *[navy] Die Gewinnmulde von Blau hat { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Lila, Mulden A bis F: { $pits }. Gewinnmulde von Lila: { $store }.
   *[navy] Blau, Mulden A bis F: { $pits }. Gewinnmulde von Blau: { $store }.
}
alt-to-move = { $side ->
    [purple] Lila ist am Zug.
   *[navy] Blau ist am Zug.
}
alt-game-over = Die Partie ist vorbei.
alt-with-rules = { $rules ->
    [avalanche] { $position } Lawine.
   *[kalah] { $position }
}
alt-advice = Gespielt wurde { $played }. Am besten: { $best }.
alt-chart = Eine Kurve der Partie. { $summary } Der Vorsprung von { $name } bei perfektem Spiel, zu Beginn und nach jedem Zug: { $leads }.
alt-replay = Eine Animation der ganzen Partie. Von Lila ● und Blau ◆ gesäte Mulden: { $turns }.
alt-free-turn = Das Brett vor und nach einem Extrazug.
alt-capture = Das Brett vor und nach einem Fang.
alt-sweep = Das Brett vor und nach dem Abräumen.

## Words in pictures

picture-purple = LILA
picture-navy = BLAU
picture-to-move = { $you ->
    [yes] DU BIST DRAN
   *[no] { $name } IST DRAN
}
picture-free-turn = { $you ->
    [yes] DU HAST EINEN EXTRAZUG
   *[no] EXTRAZUG FÜR { $name }
}
picture-sows = { $you ->
    [yes] DU SÄST { $pit }
   *[no] { $name } SÄT { $pit }
}
picture-captures = { $you ->
    [yes] DU FÄNGST { $stones }
   *[no] { $name } FÄNGT { $stones }
}
picture-sweeps = { $you ->
    [yes] DU RÄUMST { $stones } AB
   *[no] { $name } RÄUMT { $stones } AB
}
picture-sowed = { $you ->
    [yes] DU SÄST { $pits }
   *[no] { $name } SÄT { $pits }
}
picture-swept = { $stones } ABGERÄUMT
picture-played = GESPIELT
picture-best = BESTER
picture-wins = { $you ->
    [yes] DU GEWINNST { $score }
   *[no] { $name } GEWINNT { $score }
}
picture-wins-by-resignation = { $name } SIEGT DURCH AUFGABE
picture-wins-on-time = { $name } SIEGT AUF ZEIT
picture-wins-by-store = { $name } SIEGT NACH STEINEN
picture-tie = UNENTSCHIEDEN, { $stones }–{ $stones }
picture-tie-by-store = UNENTSCHIEDEN NACH STEINEN
picture-no-result = OHNE ERGEBNIS BEENDET
picture-best-moves = BESTE ZÜGE: { $best } VON { $made }
picture-level-axis = GLEICH
picture-move-axis = ZUG
picture-biggest-mistake = GRÖSSTER FEHLER
picture-you = DU
picture-coach = COACH
picture-level = { $level ->
    [1] KEIMLING
    [2] SCHLAUKOPF
    [3] SUPERHIRN
   *[4] ORAKEL
}
picture-captured = { $stones } GEFANGEN
picture-best-is = AM BESTEN { $pit }
picture-hint = TIPP
picture-wins-by-forfeit = { $name } SIEGT KAMPFLOS

## Results

result-won = { $you ->
    [yes] Du gewinnst { $own }–{ $rival }!
   *[no] { $winner } gewinnt { $own }–{ $rival }!
}
result-tied = Unentschieden, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Du hast aufgegeben. { $winner } gewinnt.
    [winner] { $loser } hat aufgegeben. Du gewinnst.
   *[neither] { $loser } hat aufgegeben. { $winner } gewinnt.
}
result-timed-out = { $you ->
    [loser] Deine Zeit ist abgelaufen. { $winner } gewinnt.
    [winner] Die Zeit von { $loser } ist abgelaufen. Du gewinnst.
   *[neither] Die Zeit von { $loser } ist abgelaufen. { $winner } gewinnt.
}
result-won-by-store = { $you ->
    [yes] Deine Zeit ist abgelaufen, aber { $stones } Steine waren schon sicher, mehr als die Hälfte. Du gewinnst.
   *[no] Die Zeit von { $name } ist abgelaufen, aber { $stones } Steine waren schon sicher, mehr als die Hälfte. { $name } gewinnt.
}
result-tied-by-store = { $you ->
    [yes] Deine Zeit ist abgelaufen, aber { $stones } Steine waren schon sicher, genau die Hälfte. Unentschieden.
   *[no] Die Zeit von { $name } ist abgelaufen, aber { $stones } Steine waren schon sicher, genau die Hälfte. Unentschieden.
}
result-deadline = Die Frist ist verstrichen, das zählt als Aufgabe.
result-abandoned = Nach sieben Tagen ohne Zug ohne Ergebnis beendet.
result-cancelled = Diese Partie wurde ohne Ergebnis abgebrochen.
result-not-shown = Ich konnte den letzten Zug nicht anzeigen, daher ist diese Partie ohne Ergebnis abgebrochen.
ladder-unlocked = { $level } (Stufe { $number }) ist freigeschaltet.
ladder-three-stones = Partien mit drei Steinen haben eigene Rekorde und schalten nichts frei.
ladder-top = Du hast { $level } geschlagen. Jetzt ist niemand mehr übrig.
ladder-tied = Knapp! Für die nächste Stufe braucht es einen Sieg.
versus-rated = Wertung: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Du hast { $rival } um eine Revanche gebeten.
    [rival] { $asker } möchte eine Revanche. Drück **Revanche**, um mit getauschten Farben zu spielen.
   *[neither] { $asker } möchte eine **Revanche**. { $rival }, drück **Revanche**, um mit getauschten Farben zu spielen.
}
rematch-lapses = Das Angebot verfällt { $when }.
rematch-began = Die Revanche hat begonnen.
result-forfeited = { $you ->
    [loser] Du verlierst kampflos. { $winner } gewinnt.
    [winner] { $loser } verliert kampflos. Du gewinnst.
   *[neither] { $loser } verliert kampflos. { $winner } gewinnt.
}
result-knockout-tie = Das erste Unentschieden wird mit getauschten Farben wiederholt. Nach dem zweiten kommt weiter, wer höher gesetzt ist.
result-both-absent = Niemand ist gekommen, darum verlieren beide.
result-goes-on = { $you ->
    [yes] Du kommst in die nächste Runde.
   *[no] { $name } kommt in die nächste Runde.
}
result-wins-final = { $you ->
    [yes] Du gewinnst das Finale.
   *[no] { $name } gewinnt das Finale.
}
not-rated-setup = { $rules ->
    [avalanche] Nicht gewertet: Lawine wird es nie.
   *[kalah] Nicht gewertet: Das gilt nur für Partien mit vier Steinen.
}
not-rated-short = Nicht gewertet: Dafür braucht es je { $turns } Züge.
not-rated-today = Nicht gewertet: Ein Paar hat { $games } gewertete Partien am Tag.
result-arena-next = Drück **Nächste Partie**, wenn du bereit für eine weitere bist.

## The Daily Duel

duel-best-possible = Bestmöglich: { $stones } Steine
duel-score-won = Gewonnen mit { $stones } von { $best } möglichen Steinen.
duel-score-won-with-undo = Nach einer Rücknahme gewonnen, mit { $stones } von { $best } möglichen Steinen.
duel-score-tied = Unentschieden mit { $stones } von { $best } möglichen Steinen.
duel-score-lost = Verloren mit { $stones } von { $best } möglichen Steinen.
duel-score-resigned = Nicht zu Ende gespielt, bei { $stones } von { $best } möglichen Steinen.
duel-streak-ended = Deine Serie endet bei { $days }. Ein Sieg morgen startet die nächste.
duel-streak-milestone = Du hast { $days } Tage in Folge gewonnen!
duel-streak-best = Das ist dein neuer Rekord!
duel-marks-key = Jedes Zeichen ist einer deiner Züge: { $kept } hielt das beste Ergebnis, { $slip } kostete bis zu drei Steine und { $mistake } mehr.
duel-costliest = { $stones ->
    [one] Dein teuerster Zug kostete { $stones } Stein.
   *[other] Dein teuerster Zug kostete { $stones } Steine.
}
duel-lost = { $duels ->
    [one] Diesmal nicht, aber dein erstes Duell dieser Woche ist gespielt.
   *[other] Diesmal nicht, aber du hast diese Woche schon { $duels } Duelle gespielt.
}
duel-review-opens = Deine Analyse öffnet { $when }.
duel-offer-card = Als Admin kannst du das Duell samt Tabelle jeden Tag in diesem Kanal posten lassen.
duel-next-opens = Das nächste Duell öffnet { $when }.
duel-next-ready = Ein neues Duell wartet: `/mancala daily`
daily-card-players = { $players ->
    [one] { $players } Mitglied hat gespielt.
   *[other] { $players } Mitglieder haben gespielt.
}
daily-card-invitation = Alle haben einen Versuch in derselben Partie.
daily-card-yesterday = Gestern
daily-card-today = Heute
daily-card-server-streak = { $days ->
    [one] Ein Sieg hat die Serie dieses Servers gestartet.
   *[other] Hier hat { $days } Tage in Folge jemand gewonnen.
}
daily-card-streak = Längste Serie: { $name } · { $streak }
daily-card-streak-shared = Weitere mit einer so langen Serie: { $players }
notify-on = Ich pinge dich beim Tagespost und bei neuen Turnieren an. Drück noch einmal **Ping mich an**, um das zu beenden.
notify-off = Ich pinge dich beim Tagespost und bei neuen Turnieren nicht mehr an.
notify-delayed = Discord ist ausgelastet oder gestört. Ich ändere deine Rolle, sobald ich kann.
notify-failed = **Ich konnte deine Rolle nicht ändern.** Zeig das den Admins:
duel-rank = Du stehst hier bisher auf dem { $place } Platz von { $players }.
daily-card-month = Die besten drei im { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } fordert dich zu Mancala heraus!
challenge-to-anyone = { $challenger } sucht jemanden für eine Partie Mancala! Wer zuerst annimmt, spielt.
challenge-setup = { $rules ->
    [avalanche] Lawine, ungewertet
   *[kalah] { $stones ->
        [3] 3 Steine, ungewertet
       *[4] { $casual ->
            [yes] 4 Steine
           *[no] 4 Steine, gewertet
        }
    }
}
challenge-lapses = verfällt { $when }
challenge-accepted = Die Herausforderung von { $challenger } wurde angenommen. Die Partie steht in einer neuen Nachricht.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat diese Herausforderung zurückgezogen.
challenge-lapsed = Die Herausforderung von { $challenger } ist verfallen. Eine neue gibt es mit `/mancala challenge`.
turn-ping = { $player }, du bist gegen { $rival } am Zug: { $board }
claim-ping = { $player }, { $rival } hat keine Zeit mehr. Fordere den Sieg, sonst verliert ihr beide: { $board }
challenge-fair-start = fairer Start
end-ping = { $players }, die Partie ist vorbei. { $result } { $board }
rematch-ping = { $player }, { $rival } möchte eine Revanche: { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Säe Steine rund ums Brett und sichere dir mehr als die Gegenseite.
avalanche-in-short = Landet dein letzter Stein in irgendeiner Mulde mit Steinen, nimmst du alle auf und säst weiter, bis er in einer leeren Mulde oder deiner Gewinnmulde landet. Nichts wird gefangen.
avalanche-terms = Jede Partie hat einen Start, der bewiesen knapp ist. Du triffst die Stufen, die du im üblichen Spiel freigeschaltet hast, und nichts wird gewertet.
menu-locked = Schlag { $below }, um { $level } freizuschalten.
menu-duel-under-way = Dein heutiges Duell läuft noch.
menu-duel-waiting = Du hast heute einen Versuch gegen Schlaukopf. Der Tag endet { $when }.
menu-duel-used = Du hast heute schon gespielt. Das nächste Duell öffnet { $when }.
menu-resume = Offene Partien, unter **Mehr**: { $games }
menu-open-games = { $games ->
    [one] Du hast { $games } offene Partie:
   *[other] Du hast { $games } offene Partien:
}
game-against = gegen { $rival }
game-duel = Tagesduell, { $date }
game-practice = Übung, { $date }
game-local = zu zweit
game-won = gewonnen
game-won-by = { $side ->
    [purple] Lila gewann
   *[navy] Blau gewann
}
game-lost = verloren
game-tied = unentschieden
game-no-result = ohne Ergebnis
which-game = Du hast mehrere offene Partien, darum wurde nichts gespielt. Wähl hier eine aus, oder nenn sie mit der Option `game`.
no-room-ladder = Du hast schon eine Partie gegen { $rival } offen, nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}. Aufgeben zählt als Niederlage.
no-room-duel = Dein Duell vom { $date } ist noch offen und schließt { $when }. Spiel es erst zu Ende: Aufgeben beendet deine Serie.
no-room-versus = Du hast schon { $limit } Partien mit Mitgliedern offen, mehr geht nicht. Am längsten ruht die gegen { $rival }, nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}. Aufgeben zählt als Niederlage.
no-room-local = Du hast schon eine Partie zu zweit offen, nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}.
menu-newcomer = **Neu bei Mancala?** Drück **Lernen**: sieben kurze Lektionen in unter fünf Minuten.
menu-after-lessons = **Du kennst die Regeln.** Drück **Coach** für eine erste Partie mit Tipps.
menu-challenge = Gegen wen möchtest du spielen?
menu-pick-member = Mitglied wählen
game-your-turn = du bist dran
game-their-turn = die Gegenseite ist dran
history-title = { $you ->
    [yes] Deine Partien
   *[no] Partien von { $name }
}
history-between = Deine Bilanz gegen { $name } hier: { $tally }
history-empty = Es gibt noch keine beendete Partie.
history-how = Drück eine Zahl, um die Partie zu analysieren.
history-public-only = Das sind die öffentlichen Partien auf diesem Server. Drück eine Zahl, um eine zu analysieren.

## Leaderboards

leaderboard-today = Das heutige Tagesduell · { $date }
leaderboard-yesterday = Das gestrige Tagesduell · { $date }
leaderboard-streaks = Serien im Tagesduell
leaderboard-rating = Wertungen
leaderboard-today-empty = Hier hat es noch niemand beendet. Mach den Anfang!
leaderboard-yesterday-empty = Hier hat es niemand gespielt. Heute ist alles offen!
leaderboard-streaks-empty = Hier läuft keine Serie. Gewinn das heutige Duell und starte eine!
leaderboard-ladder-empty = Hier hat noch niemand den Computer geschlagen. Keimling wartet!
leaderboard-rating-empty = Hier gab es noch keine gewertete Partie. Fordere jemanden heraus!
leaderboard-own-rank = { $you ->
    [yes] Du stehst auf dem { $place } Platz von { $players }
   *[no] { $name } steht auf dem { $place } Platz von { $players }
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } Person.
       *[other] { $players } Personen.
    } Du stehst nicht auf dieser Liste.
   *[no] { $players ->
        [one] { $players } Person.
       *[other] { $players } Personen.
    } { $name } steht nicht auf dieser Liste.
}
leaderboard-next-duel = Nächstes Duell { $when }
leaderboard-other-views = Andere Rangliste zeigen
leaderboard-ladder-key = Nach höchster geschlagener Stufe, dann Rekord gegen sie, dann Siegen.
leaderboard-rating-key = Gewonnen–verloren–unentschieden. Ein ? markiert eine Wertung, die noch unsicher ist.
feat-won = gewonnen mit { $stones }
feat-won-with-undo = gewonnen mit { $stones } (Rücknahme)
feat-tied = unentschieden mit { $stones }
feat-lost = verloren mit { $stones }
feat-resigned = aufgegeben mit { $stones }
feat-streak = { $days ->
    [one] { $days } Tag (Rekord { $best })
   *[other] { $days } Tage (Rekord { $best })
}
feat-ladder = { $level } ×{ $wins }, Rekord { $best }
leaderboard-puzzles-empty = Hier hat noch niemand eine Rätselwertung. Dafür braucht es fünf Rätsel!
leaderboard-puzzles-key = Ein ? markiert eine Wertung, die noch unsicher ist.
feat-puzzles = { $rating } (längste Serie { $run })
leaderboard-month = Tagesduelle im { $month }
leaderboard-month-empty = Diesen Monat hat hier noch niemand ein Duell zu Ende gespielt. Mach den Anfang!
leaderboard-month-key = Gezählt werden die Steine aller Duelle, die ohne Rücknahme zu Ende gespielt wurden.
leaderboard-champions = Champions
leaderboard-champions-empty = Hier hat noch niemand ein Turnier gewonnen. `/mancala tournament` zeigt das nächste.
leaderboard-last-month-empty = Letzten Monat hat hier niemand ein Duell zu Ende gespielt.
leaderboard-also-tied = { $players ->
    [one] { $players } weitere Person teilt den { $place } Platz.
   *[other] { $players } weitere Personen teilen den { $place } Platz.
}
feat-month = { $duels ->
    [one] { $stones } in { $duels } Duell
   *[other] { $stones } in { $duels } Duellen
}

## Reviews

review-title = Analyse
replay-title = Wiederholung
review-working = Ich rechne noch. Die Analyse erscheint hier in höchstens 20 Sekunden.
review-earlier-game = Dein letztes Duell lässt sich erst { $when } analysieren, darum ist dies eine frühere Partie.
review-finest = { $you ->
    [yes] **Bester Zug: Nummer { $number }.** Du fandest { $pit }, und keine Mulde war besser.
   *[no] **Bester Zug: Nummer { $number }.** { $name } fand { $pit }, und keine Mulde war besser.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] Die Kurve zeigt den besten Vorsprung, den du gegen Schlaukopfs echte Antworten noch erreichen kannst.
       *[no] Die Kurve zeigt deinen Vorsprung bei bestem Spiel beider Seiten.
    }
   *[no] { $duel ->
        [yes] Die Kurve zeigt den besten Vorsprung, den { $name } gegen Schlaukopfs echte Antworten noch erreichen kann.
       *[no] Die Kurve zeigt den Vorsprung von { $name } bei bestem Spiel beider Seiten.
    }
}
review-has-estimates = Gepunktete Teile sind Schätzungen, die ich später zu beweisen versuche.
review-estimate = Das ist eine Schätzung.
review-step = Zug { $number } von { $count }
review-best-move = **Keine Mulde war besser.**
review-slip = { $stones ->
    [one] **Eine Ungenauigkeit: Sie kostete { $stones } Stein.**
   *[other] **Eine Ungenauigkeit: Sie kostete { $stones } Steine.**
}
review-mistake = { $won ->
    [yes] **Ein Fehler: Er kostete den Sieg.**
   *[no] **Ein Fehler: Er kostete das Unentschieden.**
}
review-no-choice = Keine andere Mulde konnte gesät werden.
review-decided = Eine Gewinnmulde hielt schon mehr als die Hälfte, darum wird dieser Zug nicht bewertet.
review-accuracy = { $you ->
    [yes] Deine Genauigkeit: { $percent } % ({ $best } von { $made }).
   *[no] Genauigkeit von { $name }: { $percent } % ({ $best } von { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Größter Fehler: Zug { $number }, der die Partie entschied.**
   *[no] **Größter Fehler: Zug { $number }.**
}
review-rivals-mistake = Zug { $number } entschied die Partie: { $pit } war ein Fehler von { $name }.
review-no-mistake = { $you ->
    [yes] **Du hast keinen einzigen Fehler gemacht.** Jeder Zug war der beste!
   *[no] **Kein einziger Fehler von { $name }.** Jeder Zug war der beste!
}
review-no-mistake-found = { $you ->
    [yes] **Ich habe keinen Fehler von dir gefunden.** Gut gespielt!
   *[no] **Ich habe keinen Fehler von { $name } gefunden.** Gut gespielt!
}
review-withheld = Eine Stellung hier kommt auch in einer deiner gewerteten Partien vor, darum fehlen ihre Werte, bis jene Partie endet.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Dein Endstand nach jeder Mulde: { $worths }
       *[no] Dein Endstand nach jeder Mulde, mit ≈ für eine Schätzung: { $worths }
    }
   *[no] { $exact ->
        [yes] Endstand für { $name } nach jeder Mulde: { $worths }
       *[no] Endstand für { $name } nach jeder Mulde, mit ≈ für eine Schätzung: { $worths }
    }
}
review-worths-coming = Ich rechne noch aus, was jede Mulde wert war.
best-line-title = { $you ->
    [yes] So hättest du { $score } erreicht · Schritt { $number } von { $count }
   *[no] So hätte { $name } { $score } erreicht · Schritt { $number } von { $count }
}
solution-title = So wird das Duell vom { $date } mit { $score } gewonnen · Schritt { $number } von { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Deine Statistik
   *[no] Statistik von { $name }
}
stats-empty = Es gibt noch keine Ergebnisse.
stats-highest = Höchste geschlagene Stufe: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, bei Lawine: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 Steine): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Gegen Mitglieder
stats-members-here = Gegen Mitglieder hier
stats-rating = { $games ->
    [one] Wertung: { $rating }, aus { $games } gewerteten Partie
   *[other] Wertung: { $rating }, aus { $games } gewerteten Partien
}
stats-ratings-elsewhere = Wertungen stehen auf dem jeweiligen Server.
settings-sound = { $on ->
    [yes] Zug-Pings: an
   *[no] Zug-Pings: aus
}
settings-sound-meaning = Ein Ping, wenn ein Mitglied eine Minute auf deinen Zug gewartet hat. Im Terminal die Glocke.
settings-text-board = { $on ->
    [yes] Textbrett: an
   *[no] Textbrett: aus
}
settings-text-board-meaning = Die Stellung in Sätzen zu jedem Brett, für Screenreader.
settings-challenges = { $on ->
    [yes] Herausforderungen: an
   *[no] Herausforderungen: aus
}
settings-challenges-meaning = Ob Mitglieder dich persönlich herausfordern dürfen.
settings-animate = { $on ->
    [yes] Animation: an
    [no] Animation: aus
   *[auto] Animation: automatisch
}
settings-animate-meaning = Automatisch bewegen sich die Steine in Lektionen, Lösungen und bei { avalanche }. Ist sie an, in all deinen Partien allein.
data-exported = Das speichere ich über dich. Zeiten sind Unix-Sekunden, und die Züge einer Partie sind ihre Muldenbuchstaben der Reihe nach.
data-compressed = Die Datei ist groß und darum mit gzip gepackt.
data-erased = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du neu an.
data-kept = Es wurde nichts gelöscht.
erase-question = Alle deine Mancala-Daten löschen?
erase-what-goes = Deine Namen, Einstellungen, Partien, Lektionen, Rätsel, Freischaltungen, Rekorde, Serien, Wertungen und Titel verschwinden für immer, auf allen Servern. Offene Partien werden aufgegeben, und du verlässt jedes Turnier.
erase-what-stays = Andere behalten ihre eigenen Ergebnisse. Ich behalte nur: ob Admins dich ausgeblendet oder gesperrt haben; einen Vermerk zu jedem Duell, dessen Datum noch offen ist; ob du eine Champion-Rolle trägst; dass du aus einem Turnier raus bist, bis es endet; und 30 Tage lang, dass du gelöscht hast, gegen wen du gewertet gespielt hast und um wie viele Punkte.
stats-puzzles = Versucht: { $tried } · Längste Serie: { $run }
stats-puzzle-rating = Wertung: { $rating }
stats-duels = Gespielt: { $played } · Gewonnen: { $won }
stats-stars = Sterne: { $stars }
stats-four-weeks = Die letzten vier Wochen bis heute: 🟩 gewonnen, 🟨 gespielt.
stats-coach = Stärke: { $strength } von 10
stats-titles = Gewonnene Turniere: { $titles }
settings-language = Sprache: { $language }
settings-language-auto = Sprache: automatisch
settings-language-meaning = Sie gilt für alles, was nur du siehst, und für deine Partien allein. Ändere sie mit `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } hat hier keine Partie mit anderen Mitgliedern, die ich abbrechen könnte.
    [one] { $games } Partie von { $name } ohne Ergebnis abgebrochen.
   *[other] { $games } Partien von { $name } ohne Ergebnis abgebrochen.
}
admin-left-own = { $games ->
    [one] { $games } Partie gegen dich läuft weiter: Admins können ihre eigenen nicht abbrechen.
   *[other] { $games } Partien gegen dich laufen weiter: Admins können ihre eigenen nicht abbrechen.
}
admin-hidden = { $name } ist jetzt in den Ranglisten dieses Servers ausgeblendet und kann weiter spielen.
admin-already-hidden = { $name } war in den Ranglisten dieses Servers schon ausgeblendet.
admin-unhidden = { $name } steht wieder in den Ranglisten dieses Servers.
admin-not-hidden = { $name } war nicht ausgeblendet.
setup-title = Mancala auf diesem Server
setup-saved = Gespeichert.
setup-card-delayed = **Gespeichert.** Discord ist überlastet oder gestört, daher sende ich meinen ersten Beitrag in { $channel }, sobald es geht.
setup-cannot-post = **Ich kann in { $channel } nicht schreiben, darum bleibt der Tageskanal, wie er war.** Gib mir dort „Kanal anzeigen“ und „Nachrichten senden“ (in Threads: „Nachrichten in Threads senden“) und versuch es noch einmal.
setup-zone = Zeitzone: `{ $zone }`, dort ist es jetzt { $time } Uhr. Der Tag wechselt { $when }.
setup-no-summer-time = Ein fester Versatz kennt keine Sommerzeit. Wenn eure Uhren umgestellt werden, nenn lieber eine Stadt.
setup-cut-short = Diese Änderung verkürzt den { $date }. Wer hier am Vortag gewonnen hat, darf ihn auslassen und behält die Serie.
setup-daily-card = Tagespost: in { $channel }, um { $time } (`post-hour`). Der nächste kommt { $when }.
setup-daily-card-rests = Tagespost: in { $channel }. Er ruht, bis wieder jemand ein Duell spielt.
setup-daily-card-off = Tagespost: aus. Er zeigt das Duell des Tages und eine Tabelle, die den Ergebnissen folgt.
setup-pick-channel = Wähl einen Kanal für den Tagespost
setup-post-channel-gone = Der Tagespost ist beendet, weil sein Kanal gelöscht wurde.
setup-post-no-access = Der Tagespost ist beendet, weil ich { $channel } nicht mehr sehe. Gib mir Zugang und setz `daily-channel` erneut.
setup-post-refused = Discord hat den letzten Tagespost in { $channel } abgelehnt. Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“.
setup-card-gone = Der letzte Tagespost in { $channel } wurde gelöscht oder sein Thread archiviert, daher aktualisiere ich ihn nicht mehr. Der nächste kommt wie gewohnt, oder drücke **Hier posten** in `/mancala-admin setup`.
setup-limit-channels = Auf einzelne Kanäle beschränkst du mich unter Servereinstellungen › Integrationen.
check-all-granted = In diesem Kanal habe ich alle nötigen Berechtigungen.
check-missing = In diesem Kanal fehlt mir: **{ $permissions }**.
check-cure = Gib sie meiner Rolle, oder unter Kanal bearbeiten › Berechtigungen. Bis dahin laufen Partien weiter, aber Bilder, Zug-Pings oder der Tagespost vielleicht nicht.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-attach-files = Dateien anhängen
admin-forfeited = Die Turnierpartie gilt als verloren.
admin-banned = { $name } ist jetzt für Herausforderungen, Turniere und Ranglisten dieses Servers gesperrt.
admin-already-banned = { $name } war hier schon gesperrt.
admin-unbanned = { $name } ist hier nicht mehr gesperrt.
admin-not-banned = { $name } war nicht gesperrt.
admin-removed = { $name } ist aus den laufenden und angekündigten Turnieren hier entfernt und darf bei späteren mitspielen.
admin-not-entered = { $name } ist hier in keinem Turnier.
admin-withdrew-too = Du hast im selben Turnier gespielt, darum bist du auch draußen.
admin-titles-passed = Die Titel der letzten 30 Tage gehen an die nächste Person, die dort eine Partie gewonnen hat.
admin-refunded = { $members ->
    [0] Niemand hatte Punkte zurückzubekommen. Eine Erstattung reicht 30 Tage zurück, erfolgt einmal und lässt dich aus.
    [one] Ich habe { $members } Mitglied Wertungspunkte erstattet: insgesamt { $points }.
   *[other] Ich habe { $members } Mitgliedern Wertungspunkte erstattet: insgesamt { $points }.
}
setup-quiet = { $on ->
    [yes] Ruhemodus: an. Solopartien, Ranglisten und Wiederholungen sind privat.
   *[no] Ruhemodus: aus. Mit `quiet` werden Solopartien, Ranglisten und Wiederholungen privat.
}
setup-role = Champion-Rolle: { $role }. Sie geht an die Person, die das jeweilige Turnier gewinnt.
setup-role-none = Champion-Rolle: keine. Setz `champion-role`, um für jeden Turniersieg eine zu vergeben.
setup-ping-role = Ping-Rolle: { $role }. Alle können sie sich mit **Ping mich an** nehmen, samt jedem Kanal, den sie öffnet.
setup-ping-role-none = Ping-Rolle: keine. Setz `ping-role`, damit Mitglieder Pings zu Tagespost und Turnieren bestellen können.
setup-cannot-ping = **Discord lässt mich diese Rolle nicht anpingen.** Erlaube unter Servereinstellungen › Rollen allen, sie zu erwähnen.
setup-how-to-clear = Um eine Einstellung zurückzusetzen, wähl sie unter `clear`.
role-failed = **Ich konnte die Champion-Rolle nicht weitergeben.** Das Ergebnis bleibt gültig.
role-refused = **Diese Rolle kann ich nicht verwenden, darum wurde nichts geändert.**
role-gone = Die Rolle wurde gelöscht. Wähl mit `/mancala-admin setup` eine andere.
role-automatic = Die Rolle gehört allen oder einer App. Leg eine neue an.
role-powerful = Die Rolle gibt ein Recht, das andere Mitglieder nicht haben, etwa zu moderieren oder alle zu erwähnen. Entzieh ihr diese Berechtigung oder wähl eine andere.
role-beyond-admin = Du könntest die Rolle nicht selbst vergeben: Dafür brauchst du „Rollen verwalten“ und eine eigene Rolle darüber. Frag jemanden, der das darf.
role-beyond-bot = Ich brauche „Rollen verwalten“, und meine Rolle muss über jener stehen. Admins regeln beides unter Servereinstellungen › Rollen.
role-member-gone = Die Person mit dem Titel hat den Server verlassen.
role-needs-two-factor = Dieser Server verlangt zum Verwalten von Rollen die Zwei-Faktor-Authentifizierung. Wer mich hostet, muss sie für das eigene Discord-Konto einschalten.
role-not-answered = Discord ist ausgefallen oder hat abgelehnt. Admins können es später erneut versuchen oder die Rolle von Hand vergeben.
activity-title = Mancala-Aktivität auf diesem Server
activity-counts = { $days ->
    [1] Letzter Tag
    [7] Letzte Woche
   *[30] Letzte 30 Tage
} · Personen: { $players } · Partien: { $games } · Duelle: { $duels } · Rätsel: { $puzzles }
activity-hidden = Ausgeblendet: { $name }
activity-banned = Gesperrt: { $name }
activity-given = { $when }, von { $admin }
activity-sanctions = Gesperrt: { $banned } · Ausgeblendet: { $hidden }
activity-no-sanctions = Niemand ist gesperrt oder ausgeblendet.
activity-pings-refused = Discord lehnt meine Zug-Pings in { $channels } ab. Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“.
activity-boards-refused = Die Bretter des letzten Turniers ließen sich in { $channel } nicht posten. Führ dort `/mancala-admin check` aus.
activity-nothing-fails = Kein Post schlägt fehl.
check-optional-threads = Optional: Mit „Öffentliche Threads erstellen“ halte ich Turnierpartien in einem Thread.
check-optional-thread-messages = Optional: Mit „Nachrichten in Threads senden“ kann ich die Partien eines Turniers in seinem Thread posten.
check-optional-roles = Optional: Mit „Rollen verwalten“ kann ich für den Turniersieg eine Rolle vergeben.
setup-language = Sprache: { $language }. Sie gilt für gemeinsame Bretter, Pings und Posts.
setup-language-auto = Sprache: { $language }, wie Discord sie für diesen Server führt. Mit `language` wählst du eine andere für gemeinsame Bretter, Pings und Posts.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Für dich endet { $best } bei bestem Spiel { $high }; { $other } endet { $low }.
   *[no] Für { $name } endet { $best } bei bestem Spiel { $high }; { $other } endet { $low }.
}
reason-scores-duel = Gegen die wirklichen Antworten von { $rival } endet { $best } bestenfalls { $high }; { $other } endet { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Du könntest { $pits } säen und { $stones } Steine sichern, mit einem Fang aus Mulde { $at } von { $rival }.
       *[no] Du könntest { $pits } säen und auf einmal { $stones } in die Gewinnmulde bringen.
    }
    [rival] { $captures ->
        [yes] { $name } könnte { $pits } säen und { $stones } Steine sichern, mit einem Fang aus deiner Mulde { $at }.
       *[no] { $name } könnte { $pits } säen und auf einmal { $stones } in die Gewinnmulde bringen.
    }
   *[neither] { $captures ->
        [yes] { $name } könnte { $pits } säen und { $stones } Steine sichern, mit einem Fang aus Mulde { $at } von { $rival }.
       *[no] { $name } könnte { $pits } säen und auf einmal { $stones } in die Gewinnmulde bringen.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Säst du { $own }, könnte { $rival } { $pits } säen und { $stones } Steine sichern, mit einem Fang aus deiner Mulde { $at }.
       *[no] Säst du { $own }, könnte { $rival } { $pits } säen und { $stones } in die Gewinnmulde bringen.
    }
    [rival] { $captures ->
        [yes] Sät { $name } { $own }, könntest du { $pits } säen und { $stones } Steine sichern, mit einem Fang aus Mulde { $at } von { $name }.
       *[no] Sät { $name } { $own }, könntest du { $pits } säen und { $stones } in die Gewinnmulde bringen.
    }
   *[neither] { $captures ->
        [yes] Sät { $name } { $own }, könnte { $rival } { $pits } säen und { $stones } Steine sichern, mit einem Fang aus Mulde { $at } von { $name }.
       *[no] Sät { $name } { $own }, könnte { $rival } { $pits } säen und { $stones } in die Gewinnmulde bringen.
    }
}
reason-sweep = { $you ->
    [mover] Säst du { $own }, könnte die Partie gleich danach mit Abräumen enden, und { $sweeper } brächte { $stones } in die Gewinnmulde.
    [sweeper] Sät { $name } { $own }, könnte die Partie gleich danach mit Abräumen enden, und du brächtest { $stones } in die Gewinnmulde.
    [both] Säst du { $own }, könnte die Partie gleich danach mit Abräumen enden, und du brächtest { $stones } in die Gewinnmulde.
   *[neither] Sät { $name } { $own }, könnte die Partie gleich danach mit Abräumen enden, und { $sweeper } brächte { $stones } in die Gewinnmulde.
}
reason-captures = { $you ->
    [yes] Bis zum Ende gespielt zählen vor allem Fänge: Nach Mulde { $first } fängst du insgesamt { $more }, nach Mulde { $second } nur { $fewer }.
   *[no] Bis zum Ende gespielt zählen vor allem Fänge: Nach Mulde { $first } fängt { $name } insgesamt { $more }, nach Mulde { $second } nur { $fewer }.
}
reason-sown = { $you ->
    [yes] Bis zum Ende gespielt zählt vor allem, die Gewinnmulde zu erreichen: Nach Mulde { $first } säst du insgesamt { $more } hinein, nach Mulde { $second } nur { $fewer }.
   *[no] Bis zum Ende gespielt zählt vor allem, die Gewinnmulde zu erreichen: Nach Mulde { $first } sät { $name } insgesamt { $more } hinein, nach Mulde { $second } nur { $fewer }.
}
reason-swept = { $you ->
    [yes] Bis zum Ende gespielt zählt vor allem, Steine fürs Abräumen aufzusparen: Nach Mulde { $first } räumst du am Schluss { $more } ab, nach Mulde { $second } nur { $fewer }.
   *[no] Bis zum Ende gespielt zählt vor allem, Steine fürs Abräumen aufzusparen: Nach Mulde { $first } räumt { $name } am Schluss { $more } ab, nach Mulde { $second } nur { $fewer }.
}
reason-free-turn = Mulde { $pit } endet in der Gewinnmulde, und das bringt einen Extrazug.
reason-best-captures = Mulde { $pit } endet in der leeren Mulde { $at } und fängt { $stones }.
reason-later-capture = { $you ->
    [yes] Bei bestem Spiel nach Mulde { $first } würdest du später { $stones } bei Mulde { $at } fangen.
   *[no] Bei bestem Spiel nach Mulde { $first } würde { $name } später { $stones } bei Mulde { $at } fangen.
}
reason-gives = Mulde { $other } sät { $stones } mehr in die andere Reihe als Mulde { $best }.

## Lessons

lesson-title = Lektion { $number } von { $count } · { $title }
lesson-sign = ↻ bringt einen Extrazug.
lesson-sowing = Säen
    .idea = Du bist Lila ●: Die lila Reihe und ihre große Gewinnmulde gehören dir, und die vollere Gewinnmulde siegt. Wähl eine Mulde, und ihre Steine fallen einzeln in die nächsten, gegen den Uhrzeigersinn.
    .goal = Säe eine Mulde, deren Steine deine Gewinnmulde erreichen.
    .passed = Ein Stein in deiner Gewinnmulde gehört dir für immer. Übrige wandern weiter in die Reihe von Blau.
    .failed = Die Steine waren vor deiner Gewinnmulde alle. Wähl eine Mulde, die näher dran liegt.
lesson-free-turn = Der Extrazug
    .idea = Landet dein letzter Stein in deiner Gewinnmulde, bist du noch einmal dran. F braucht dafür 1 Stein, E braucht 2, und so weiter bis 6 für A.
    .goal = Hol dir einen Extrazug.
    .passed = Der letzte Stein ist in deiner Gewinnmulde gelandet, also bist du noch einmal dran.
    .failed = Der letzte Stein ist nicht in deiner Gewinnmulde gelandet. Such die Mulde mit genau so vielen Steinen, wie sie Schritte entfernt ist.
lesson-chain = Eine Kette
    .idea = Auf einen Extrazug kann der nächste folgen. Die Reihenfolge zählt, denn jedes Säen füllt die Mulden auf dem Weg.
    .goal = Hol dir drei Extrazüge in Folge.
    .passed = Drei Steine gesichert, und du bist immer noch dran. Beginn nahe der Gewinnmulde, dann bleiben die anderen, wie sie sind.
    .failed = Drei in Folge gehen jetzt nicht mehr. Beginn mit dem Extrazug direkt an deiner Gewinnmulde, um die anderen nicht zu verderben.
lesson-capture = Fangen
    .idea = Landet dein letzter Stein in einer leeren Mulde von dir, sicherst du ihn und alle Steine der Mulde gegenüber.
    .goal = Fang die Steine in der Mulde D von Blau.
    .passed = Fangen füllt deine Gewinnmulde am schnellsten. Gegenüber müssen aber Steine liegen.
    .failed = Der letzte Stein muss in deiner leeren Mulde D landen. Zähl von dort zurück: Welche Mulde hat genau genug?
lesson-guard = Eine Mulde schützen
    .idea = Blau ◆ sät von F nach A und fängt ebenfalls. Die 2 Steine aus D würden im leeren B enden, und das liegt deinen 8 gegenüber.
    .goal = Rette deine 8 Steine.
    .passed = Da war nichts mehr zu holen. Schau vor jedem Zug auf die Mulden, denen eine leere gegenüberliegt.
    .failed = Blau hat sie gefangen. Bring die Steine vorher aus B heraus.
lesson-lap = Eine ganze Runde
    .idea = Ein großer Haufen wandert ganz herum und lässt die Gewinnmulde von Blau aus. Nach 13 Steinen ist er wieder in der Mulde, die er eben geleert hat.
    .goal = Fang mit einer ganzen Runde.
    .passed = Genau 13 Steine fangen immer, denn die Runde selbst legt einen Stein in die Mulde gegenüber.
    .failed = Das war keine ganze Runde. Such die Mulde mit 13 Steinen.
lesson-sweep = Abräumen
    .idea = Die Partie endet, sobald eine Reihe leer ist, und die andere Seite sichert alles, was in ihrer Reihe liegt. Blau hat noch einen Stein.
    .goal = Gewinn, indem du Blau keine Steine mehr gibst.
    .passed = Blau ist leer, also hast du deine ganze Reihe abgeräumt. Behalt gegen Ende deine Steine auf deiner Seite.
    .failed = Du hast einen Stein zu Blau gesät, also geht es weiter. Wähl eine Mulde, deren Steine alle auf deiner Seite bleiben.
lesson-avalanche = Lawine
    .idea = Landet dein letzter Stein in einer Mulde mit Steinen, egal in welcher Reihe, nimmst du alle auf und säst weiter. Nichts wird gefangen.
    .goal = Löse eine Lawine aus, die in deiner Gewinnmulde endet.
    .passed = Sie endet in deiner Gewinnmulde, also bist du noch einmal dran. Mit langen Zügen gewinnt man Lawine.
    .failed = Das endet in einer leeren Mulde, dein Zug ist vorbei. Such eine Mulde, deren letzter Stein bei anderen landet.
lesson-all-passed = { $duel ->
    [yes] **Mehr Regeln gibt es nicht.** Dein Tagesduell wartet.
   *[no] **Mehr Regeln gibt es nicht.** Der Coach spielt sanft gegen dich und gibt Tipps.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ bringt einen Extrazug, ✖ fängt.
}
coach-turned = Das Brett ist gedreht, damit du Lila bist: A und F haben die Plätze getauscht.
coach-hint-coming = Ich suche einen Tipp.
coach-hint = { $exact ->
    [yes] Am besten ist { $pits }.
   *[no] { $pits } sieht am besten aus, aber das ist eine Schätzung.
}
coach-threw-away-win = Mit { $pit } ist ein Sieg entwischt.
coach-stronger = { $best } war stärker.
coach-praise = Gut gefunden! { $pit } war die beste Mulde und schwer zu sehen.
coach-next-strength = Nächstes Mal spiele ich mit Stärke { $strength }.
coach-stays-after-help = Du hattest etwas Hilfe, also bleibe ich bei Stärke { $strength }.

## Puzzles

puzzle-title = Rätsel { $id }
puzzle-unrated = ungewertet
puzzle-task = Lila zieht und gewinnt.
puzzle-shared = { $name } hat dieses Rätsel geteilt. Kannst du es lösen?
puzzle-aim = Nur eine Mulde gewinnt. Ein Tipp zählt als Fehlversuch.
puzzle-go-on = Richtig. Mach weiter.
puzzle-hint = Säe { $pit }.
puzzle-solved = **Gelöst!** Du hast { $stones } gesichert, mehr als die Hälfte.
puzzle-solved-mid-game = **Gelöst!** Du hast hier { $stones } Steine mehr gesichert als Blau und gewinnst bei bestem Spiel.
puzzle-failed = { $pit } gewinnt nicht.
puzzle-why-allows = Blau kann danach { $stones } in die Gewinnmulde bringen.
puzzle-why-earns = Eine andere Mulde sichert sofort { $stones }.
puzzle-why-ends = Eine andere Mulde führt zum Ende der Partie und sichert mit dem Abräumen { $stones }.
puzzle-why-captures = { $side ->
    [purple] Damit entgehen dir Fänge: Bis zum Ende gespielt fängst du { $worse }, nach der richtigen Mulde aber { $better }.
   *[navy] Damit bleiben Steine ungeschützt: Bis zum Ende gespielt fängt Blau { $worse }, nach der richtigen Mulde aber { $better }.
}
puzzle-why-sown = { $side ->
    [purple] Weniger deiner Züge erreichen deine Gewinnmulde: Bis zum Ende fallen { $worse } hinein, nach der richtigen Mulde aber { $better }.
   *[navy] Mehr Züge von Blau erreichen seine Gewinnmulde: Bis zum Ende fallen { $worse } hinein, nach der richtigen Mulde aber { $better }.
}
puzzle-why-swept = { $side ->
    [purple] Damit sparst du zu wenige Steine auf: Am Ende räumst du { $worse } ab, nach der richtigen Mulde aber { $better }.
   *[navy] Damit hält Blau Steine bis zum Schluss: Am Ende räumt Blau { $worse } ab, nach der richtigen Mulde aber { $better }.
}
puzzle-best-play = Bestes Spiel endet { $score } für dich und beginnt so:
puzzle-solution = Das ist die Lösung:
puzzle-idea-chain = Die Idee war eine Kette: Extrazüge in der richtigen Reihenfolge.
puzzle-idea-capture = Die Idee war ein Fang.
puzzle-idea-defence = Die Idee war Verteidigung: erst den Fang von Blau verhindern.
puzzle-idea-endgame = Die Idee war das Endspiel: Zähl, was jede Seite noch sichern kann.
puzzle-rating = Rätselwertung: { $rating } · Serie: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Mancala-Arena
   *[knockout] Mancala-K.-o.-Turnier
}
tournament-rules = { $format ->
    [arena] Eine Arena: Steig jederzeit ein und spiel so viele Partien, wie du magst. Ein Sieg bringt 2 Punkte, ein Unentschieden 1.
   *[knockout] Ein K.-o.-Turnier: Wer gewinnt, kommt weiter, bis nur eine Person übrig ist.
}
tournament-terms = Die Partien sind gewertet, mit fairem Start und ohne Rücknahme.
tournament-weekly = Es findet jede Woche statt.
tournament-starts = Es beginnt am { $date }, { $when }.
tournament-starts-and-lasts = Es beginnt am { $date }, { $when }, und dauert { $minutes } Min.
tournament-check-in-later = Der Check-in öffnet { $minutes } Minuten vorher, mit einem Ping.
tournament-check-in-count = Der Check-in läuft. Bereit: { $ready } von { $entrants }
tournament-check-in = Es beginnt { $when }. { $format ->
    [arena] Drück **Bereit**, dann bekommst du eine Partie.
   *[knockout] Drück **Bereit**, sonst beginnt es ohne dich.
}
tournament-round = Jetzt läuft: { $round }
tournament-final = Das Finale hat begonnen! { $pairing }: { $board }
tournament-arena-running = Es läuft, und die letzten Partien beginnen { $when }.
tournament-arena-closing = Die Zeit ist um, die letzten Partien laufen noch.
tournament-knockout-running = Es läuft. **Tabelle** zeigt den Turnierbaum.
tournament-games-in = Gespielt wird in { $channel }.
tournament-no-entrants = Noch ist niemand dabei.
tournament-entrants = Dabei ({ $count }): { $names }
tournament-counts = Dabei: { $entrants } · Laufende Partien: { $playing } · Beendet: { $finished }
tournament-champion = Champion: { $name }
tournament-second = Platz zwei: { $name }
tournament-third = Platz drei: { $name }
tournament-congratulations = Glückwunsch, { $player }!
tournament-off-by = { $name } hat dieses Turnier abgesagt.
tournament-off-by-admin = Dieses Turnier wurde von der Serverleitung abgesagt.
tournament-off-cannot-post = Dieses Turnier wurde abgesagt, weil ich zehn Minuten lang keine Bretter posten konnte. `/mancala-admin check` nennt, was mir fehlt.
tournament-off-too-few = Dieses Turnier wurde abgesagt, weil weniger als zwei bereit waren.
tournament-off-nobody-scored = Dieses Turnier hat keinen Champion, weil niemand gepunktet hat.
tournament-off-winner-absent = Dieses Turnier hat keinen Champion, weil die führende Person nie an ein Brett kam.
tournament-off-nobody-left = Dieses Turnier hat keinen Champion, weil niemand mehr übrig war.
tournament-announced = Das Turnier ist für { $date } angekündigt und läuft von selbst: { $link }
tournament-card-delayed = Das Turnier steht. Discord ist überlastet oder gestört, daher poste ich seine Karte, sobald es geht.
tournament-cannot-post = **Ich kann in { $channel } nicht schreiben, darum gibt es kein Turnier.** Gib mir hier „Kanal anzeigen“ und „Nachrichten senden“ (in Threads: „Nachrichten in Threads senden“) und versuch es noch einmal.
tournament-entered = Du bist dabei! Es beginnt { $when }, und ich pinge dich mit deinem Brett an.
tournament-entered-early = Du bist dabei! Es beginnt { $when }. Ich pinge dich { $minutes } Minuten vorher an, dann musst du **Bereit** drücken.
tournament-ready = Du bist bereit. Ich pinge dich mit deinem Brett an, sobald noch jemand bereit ist.
tournament-ready-lapses = Kommt in { $minutes } Minuten niemand, musst du nicht warten: Ich pinge dich einmal an, wenn jemand da ist.
tournament-readiness-expired = In { $minutes } Minuten kam niemand, darum giltst du nicht mehr als bereit. Ich pinge dich einmal an, wenn jemand kommt.
tournament-rival-waits = Jemand wartet auf eine Partie. Drück **Nächste Partie**, um zu spielen.
tournament-nobody-left = Du hast mit allen hier schon alle Partien gespielt. Kommt jemand Neues dazu, könnt ihr spielen.
tournament-waiting = Du bist angemeldet und hast gerade keine Partie. **Tabelle** zeigt den Turnierbaum.
tournament-knocked-out = Du bist ausgeschieden. **Tabelle** zeigt, wie es weitergeht.
tournament-playing = Du hast erst noch eine Partie zu spielen. `/mancala board` holt sie zu dir.
tournament-playing-at = Du hast erst noch eine Partie zu spielen: { $link }
tournament-left = Du hast dich abgemeldet. Vor dem Start kannst du wieder einsteigen.
tournament-left-arena = Du bist raus und behältst deine Punkte. Mit **Mitspielen** kommst du zurück.
tournament-ask-to-leave = { $format ->
    [arena] **Die Arena verlassen?** Deine laufende Partie gilt als verloren.
   *[knockout] **Das Turnier verlassen?** Dein Match gilt als verloren, und du kannst nicht zurück.
}
tournament-ask-to-call-off = **{ $name } absagen?** { $weekly ->
    [yes] Offene Partien werden abgebrochen, alle Teilnehmenden erfahren es, und es wiederholt sich nicht mehr.
   *[no] Offene Partien werden abgebrochen, und alle Teilnehmenden erfahren es.
}
tournament-kept = Nichts wurde geändert.
tournaments-open = Kommende und laufende Turniere
tournaments-earlier = Frühere Turniere
tournament-withdrew = Du hast das Turnier endgültig verlassen. Eine offene Partie gilt als verloren.
tournament-called-off = Das Turnier ist abgesagt, und seine offenen Partien sind abgebrochen.
standings-page = Seite { $number } von { $count }
standings-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
standings-own = Du stehst auf dem { $place } Platz.
standings-arena-key = Gewonnen–verloren–unentschieden. Bei Gleichstand liegt vorn, wer die Punkte zuerst hatte.
standings-knockout-key = Die Zahl in Klammern ist der Setzplatz.
standings-removed = Eine entfernte Person
bracket-round = { $places ->
    [2] Finale
    [4] Halbfinale
    [8] Viertelfinale
    [16] Achtelfinale
   *[other] Runde der letzten { $places }
}
bracket-won = { $winner } kommt gegen { $loser } weiter
bracket-won-final = { $winner } gewinnt gegen { $loser }
bracket-walkover = { $winner } gewinnt kampflos gegen { $loser }
bracket-both-out = { $one } und { $other } sind beide ausgeschieden
bracket-waits = { $name } wartet auf die Gegenseite

## Refusals

refusal-onlooker = Das ist die Partie von jemand anderem, also auch die Knöpfe. Du kannst eine eigene starten.
refusal-not-your-turn = Du bist nicht dran: { $name } ist am Zug. Solange kannst du gegen den Computer spielen.
refusal-empty-pit = Mulde { $pit } ist leer, da gibt es nichts zu säen. Wähl { $legal }.
refusal-game-over = Diese Partie ist vorbei, darum wurde nichts gespielt. Eine neue gibt es mit `/mancala play`.
refusal-game-gone = Diese Partie ist nicht mehr gespeichert. Eine neue gibt es mit `/mancala play`.
refusal-game-damaged = Die Aufzeichnung dieser Partie ist beschädigt, darum habe ich sie beiseitegelegt. Sag bitte der Person Bescheid, die mich betreibt. `/mancala play` startet eine neue.
refusal-elsewhere = Diese Partie läuft auf einem anderen Server oder in einem anderen Chat, spiel sie also dort.
refusal-elsewhere-at = Diese Partie läuft auf einem anderen Server oder in einem anderen Chat, spiel sie also dort: { $link }
refusal-nothing-to-undo = Es gibt noch keinen Zug zum Zurücknehmen.
refusal-not-your-sowing = Du kannst nur um die Rücknahme deines eigenen Zugs bitten, und der letzte kam von der Gegenseite.
refusal-undo-already-asked = Pro Zug gibt es eine Bitte um Rücknahme, und dieser Zug hatte sie schon.
refusal-opponents-question = Diese Frage muss die Gegenseite beantworten.
refusal-claim-on-own-turn = Du bist dran, also gibt es nichts zu fordern. Das kann nur, wer wartet.
refusal-claim-too-soon = Die Gegenseite hat noch Zeit. Zieht sie nicht, kannst du { $when } den Sieg fordern.
refusal-clock-stopped = Die Uhr steht, solange ich Discord nicht zuverlässig erreiche. Niemand verliert Zeit.
refusal-out-of-time = Deine Zeit ist abgelaufen.
refusal-locked = { $count ->
    [1] { $level } ist gesperrt. Schlag { $rivals } in einer Partie mit vier Steinen, um die Stufe freizuschalten: `/mancala play`
   *[other] { $level } ist gesperrt. Schlag { $rivals } in Partien mit vier Steinen, um die Stufe freizuschalten: `/mancala play`
}
refusal-no-open-game = Du hast keine offene Partie. Starte eine mit `/mancala play`.
refusal-no-finished-game = Du hast noch keine beendete Partie zum Analysieren. Spiel eine mit `/mancala play`.
refusal-no-such-game = Keine deiner Partien heißt so. Wähl einen der Vorschläge, oder lass die Angabe weg.
refusal-challenges-need-server = Eine Herausforderung muss jemand sehen können. Stell sie auf einem Server, oder füg mich deinem Konto hinzu und stell sie in einer Direktnachricht.
refusal-leaderboards-need-server = Ranglisten brauchen einen Server, auf dem ich Mitglied bin.
refusal-admin-needs-server = Admin-Befehle brauchen einen Server, auf dem ich Mitglied bin.
refusal-add-me = Admins können mich hier hinzufügen: { $link }
refusal-still-works-here = Hier kannst du trotzdem `/mancala play`, `/mancala daily` und `/mancala local` nutzen.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Beide Seiten auf einem Gerät spielst du mit `/mancala local`.
refusal-challenged-bot = Bots nehmen keine Herausforderung an. Gegen den Computer spielst du mit `/mancala play`.
refusal-challenges-off = { $name } hat Herausforderungen ausgeschaltet. Nutz `/mancala challenge` ohne opponent, dann dürfen alle annehmen.
refusal-too-many-challenges = Das sind gerade zu viele Herausforderungen. Die nächste kannst du { $when } senden.
refusal-challenge-accepted = Diese Herausforderung wurde schon angenommen. Stell eine eigene mit `/mancala challenge`.
refusal-challenge-declined = Diese Herausforderung wurde abgelehnt. Stell eine eigene mit `/mancala challenge`.
refusal-challenge-cancelled = Diese Herausforderung wurde zurückgezogen. Stell eine eigene mit `/mancala challenge`.
refusal-challenge-lapsed = Diese Herausforderung ist verfallen. Stell eine eigene mit `/mancala challenge`.
refusal-own-challenge = Das ist deine eigene Herausforderung, antworten muss also jemand anderes. **Abbrechen** zieht sie zurück.
refusal-not-your-challenge = Diese Herausforderung gilt jemand anderem. Stell eine eigene mit `/mancala challenge`.
refusal-only-challenger-cancels = Abbrechen kann nur, wer herausgefordert hat. Eine eigene stellst du mit `/mancala challenge`.
refusal-opponent-full = { $name } hat schon { $limit } Partien mit Mitgliedern offen. Versuch es wieder, wenn eine vorbei ist.
refusal-opponent-gone = Die Gegenseite hat Mancala verlassen, eine Revanche gibt es also nicht. Finde mit `/mancala challenge` jemand anderen.
refusal-rematch-began = Die Revanche hat schon begonnen.
refusal-rematch-began-at = Die Revanche hat schon begonnen: { $link }
refusal-not-your-offer = Zurückziehen kann nur, wer die Revanche angeboten hat. Du kannst sie verfallen lassen.
refusal-forced-private = Dieser Server zeigt meine Antworten nur dir, daher kann hier niemand gegen dich spielen. Versuch es in einer DM oder bitte einen Admin, „Externe Apps verwenden“ zu erlauben.
refusal-still-playing = Diese Partie läuft noch. Du kannst sie analysieren, sobald sie endet.
refusal-no-moves = Diese Partie endete vor dem ersten Zug, es gibt also nichts zu zeigen.
refusal-duel-still-open = Das Duell dieses Tages kann noch gespielt werden. Analyse und Wiederholung öffnen { $when }.
refusal-review-would-help = Eine Partie zu zweit kannst du analysieren, sobald dein gewertetes Duell und deine gewerteten Partien vorbei sind.
refusal-review-queue-full = Die Warteschlange für Analysen ist voll. Versuch es in 20 Sekunden wieder, deine Partie läuft nicht weg.
refusal-unknown-address = Unter dieser Adresse gibt es nichts, darum wurde nichts geändert.
refusal-line-too-long = Eine Zugfolge kann höchstens { $limit } Züge haben.
refusal-illegal-move = Zug { $number } dieser Zugfolge ist nicht möglich.
refusal-unknown-start = Eine Analyse muss beim üblichen Brett, einem fairen oder bewiesenen Start oder einem Rätsel beginnen, das du versucht hast.
refusal-not-a-position = Eine Stellung besteht aus 14 Zahlen, dann `purple` oder `navy` für die Seite am Zug.
refusal-row-empty = { $side ->
    [purple] Die Reihe von Lila ist leer, also ist diese Partie schon vorbei.
   *[navy] Die Reihe von Blau ist leer, also ist diese Partie schon vorbei.
}
refusal-too-many-stones = Diese Stellung hat { $stones } Steine, aber ein Brett fasst höchstens 48.
refusal-bot-stats = Bots haben keine Mancala-Statistik. Wähl ein Mitglied, oder lass die Angabe weg, um deine eigene zu sehen.
refusal-export-too-large = Deine Daten sind selbst gepackt größer als { $megabytes } MB, mehr als Discord annimmt. Wer mich betreibt, kann sie für dich exportieren.
refusal-not-admin = Dafür braucht es die Berechtigung „Server verwalten“, darum wurde nichts geändert. Frag die Admins.
refusal-unknown-zone = Ich weiß nicht, welche Zeitzone „{ $typed }“ ist, darum wurde nichts geändert. Meintest du { $nearest }?
refusal-unknown-place = Ich kenne „{ $typed }“ nicht, darum wurde nichts geändert. Versuch dein Land oder `UTC+2`.
refusal-not-organiser = Dafür braucht es die Berechtigung „Server verwalten“ oder „Events verwalten“, darum wurde nichts geändert. Frag die Admins.
refusal-post-hour = Gib `post-hour` als Stunde von 1 bis 23 an. Die Duelle von gestern schließen um 1 Uhr.
refusal-same-role = `ping-role` und `champion-role` müssen verschieden sein, sonst könnten sich alle die Champion-Rolle nehmen. Nichts wurde geändert.
refusal-no-ping-role = Dieser Server hat keine Ping-Rolle mehr. Admins können mit `/mancala-admin setup` eine festlegen.
refusal-cancel-own-games = Admins können ihre eigenen Partien nicht abbrechen. Gib sie auf, oder frag andere Admins.
refusal-unknown-button = Diesen Knopf kenne ich nicht, darum hat sich nichts geändert. `/mancala board` holt eine offene Partie zurück, alles andere steht in `/mancala menu`.
refusal-unknown-command = Diesen Befehl oder eine seiner Optionen kenne ich nicht. Lade Discord neu, um die aktuellen zu bekommen, oder versuch `/mancala menu`.
refusal-flooding = Das ging zu schnell, darum habe ich es übersprungen. Versuch es in { $seconds } s wieder.
refusal-one-at-a-time = Ich arbeite noch an deiner vorigen Anfrage und habe diese übersprungen. Versuch es wieder, wenn sie da ist.
refusal-busy = Ich habe gerade zu viel zu tun, darum wurde nichts gespielt. Deine Partie ist sicher: Versuch es in ein paar Sekunden wieder.
refusal-restarting = Ich starte neu, darum wurde nichts gespielt. Deine Partie ist sicher: Versuch es in einer Minute wieder.
refusal-disk-full = Ich konnte das nicht speichern, weil meine Festplatte voll ist. Deine Partie ist unverändert. Sag bitte der Person Bescheid, die mich betreibt, und versuch es dann wieder.
refusal-database-locked = Ich konnte das nicht speichern, weil meine Datenbank gesperrt ist. Deine Partie ist unverändert: Versuch es gleich wieder.
refusal-database-broken = Ich konnte meine Datenbank nicht nutzen, darum hat sich nichts geändert. Sag bitte der Person Bescheid, die mich betreibt: Die Ursache steht in meinem Log.
refusal-not-shown = Discord wollte meine Antwort hier nicht zeigen; das kann an AutoMod oder einer fehlenden Berechtigung liegen. Dein Zug ist gespeichert, und `/mancala board` postet die Partie erneut.
refusal-bug = Bei mir ist etwas schiefgegangen, und es wurde protokolliert. Deine Partie ist sicher: `/mancala board` zeigt, wie sie steht.
refusal-history-needs-server = Die Partien anderer Mitglieder zeige ich nur auf dem Server, auf dem sie gespielt wurden.
refusal-tournaments-need-server = Turniere brauchen einen Server, auf dem ich Mitglied bin.
refusal-banned = Du bist für Herausforderungen und Turniere dieses Servers gesperrt. Du kannst weiter gegen den Computer spielen oder die Admins bitten, die Sperre aufzuheben.
refusal-avalanche-needs-four = Lawine hat 48 Steine, denn nur dafür sind die Starts bewiesen. Lass `stones` weg.
refusal-avalanche-needs-fair = Vom klassischen Start ist Lawine im ersten Zug gewonnen, darum spielen die Stufen ihn nicht. Lass `start` weg.
refusal-rival-banned = { $name } ist hier für Partien mit Mitgliedern gesperrt. Finde mit `/mancala challenge` jemand anderen.
refusal-fair-needs-four = Ein fairer Start braucht vier Steine. Lass eine der beiden Optionen weg.
refusal-sage-needs-classic = Orakel ist bei einem fairen Start unschlagbar. Lass `start` weg, oder wähl eine andere Stufe.
refusal-duel-already-shared = Du hast dieses Duell hier schon geteilt.
refusal-puzzle-already-shared = Du kannst ein Rätsel am Tag teilen, das nächste { $when }.
refusal-unknown-puzzle = Dieses Rätsel gibt es nicht. Die Nummern gehen von 1 bis { $last }.
refusal-id-and-idea = Gib entweder `id` oder `idea` an, nicht beides.
refusal-ban-self = Du kannst dich nicht selbst sperren. Wähl ein anderes Mitglied.
refusal-lift-own = Das kannst du für dich selbst nicht aufheben. Frag andere Admins.
refusal-sanctioned-bot = Bots spielen hier nie. Wähl ein Mitglied.
refusal-reason-too-long = Ein Grund hat höchstens { $most } Zeichen, darum wurde nichts geändert. Gib einen kürzeren an.
refusal-no-tournament = Hier gibt es kein Turnier. Admins können mit `/mancala-admin tournament` eines veranstalten.
refusal-too-many-tournaments = Dieser Server hat schon { $most } Turniere. Lass eines enden, oder sag eines über `/mancala tournament` ab.
refusal-starts-and-at = Gib entweder `starts` oder `at` an, nicht beides.
refusal-time-unreadable = Diese Zeit kann ich nicht lesen.
refusal-time-day-or-month = In diesem Datum kann ich Tag und Monat nicht unterscheiden.
refusal-time-morning-or-evening = Das kann morgens oder abends sein, also ergänze `am` oder `pm`.
refusal-time-no-time = Zu diesem Tag fehlt die Uhrzeit.
refusal-time-which-zone = Mehrere Zeitzonen heißen so, also nenne eine Stadt oder eine Abweichung wie `UTC-6`.
refusal-time-skipped = Diese Zeit gibt es nicht, weil die Uhren dann vorgestellt werden.
refusal-time-repeated = Diese Zeit gibt es zweimal, weil die Uhren dann zurückgestellt werden.
refusal-time-past = Diese Zeit ist schon vorbei.
refusal-time-too-far = Das liegt mehr als { $days } Tage in der Zukunft.
refusal-time-example = Gib `at` an wie `Samstag 20:00` oder { $example }. Ich lese es in { $zone }.
refusal-start-out-of-range = Gib `starts` in Minuten an, von 1 bis { $most }, also bis zu einer Woche.
refusal-length-out-of-range = Gib `length` in Minuten an, von 1 bis { $most }, also bis zu einer Woche.
refusal-knockout-has-no-length = Ein K.-o.-Turnier dauert, bis es einen Champion hat, lass `length` also weg.
refusal-name-has-markup = Ein Turniername ist reiner Text. Gib ihn noch einmal ohne Erwähnungen, Links oder Formatierung an.
refusal-name-too-long = Ein Turniername hat höchstens { $most } Zeichen. Wähl einen kürzeren.
refusal-note-too-long = Eine Notiz hat höchstens { $most } Zeichen. Gib eine kürzere an.
refusal-tournament-over = Dieses Turnier ist vorbei. `/mancala tournament` zeigt das neueste.
refusal-too-late = { $format ->
    [arena] Die Zeit dieser Arena ist um, es beginnen keine Partien mehr. **Tabelle** zeigt, wie sie ausgeht.
   *[knockout] Dieses K.-o.-Turnier hat begonnen und nimmt niemanden mehr auf. Unter **Tabelle** kannst du es verfolgen.
}
refusal-tournament-full = Dieses Turnier ist mit { $most } Anmeldungen voll. Unter **Tabelle** kannst du es verfolgen.
refusal-not-entered = Du bist bei diesem Turnier nicht dabei. `/mancala tournament` zeigt, wie du einsteigst.
refusal-withdrawn = Aus diesem Turnier bist du endgültig raus. Beim nächsten kannst du mitspielen.
refusal-board-on-its-way = Ich poste das Brett dieser Partie gleich und pinge dich an. Die Uhr läuft noch nicht.

## Help

help-rules-title = So spielt man Mancala (Kalaha)
help-rules =
    Lila ● und Blau ◆ haben je eine Reihe und eine Gewinnmulde. Lila beginnt und sät von A nach F, Blau von F nach A. Die vollere Gewinnmulde siegt.
    {""}**Säen.** Wähl eine deiner Mulden. Ihre Steine fallen einzeln gegen den Uhrzeigersinn in die folgenden Mulden: auch in deine Gewinnmulde, aber nie in die der Gegenseite.
    {""}**Extrazug.** Landet der letzte Stein in deiner Gewinnmulde, bist du noch einmal dran.
    {""}**Fangen.** Landet er in einer leeren Mulde von dir und liegen gegenüber Steine, sicherst du ihn und sie alle.
    {""}**Abräumen.** Die Partie endet, sobald eine Reihe leer ist. Die andere Seite sichert, was in ihrer Reihe übrig ist.
    Andere Namen: Die Gewinnmulde heißt auch Kalaha oder Mancala, Steine heißen auch Bohnen oder Samen, und Mulden auch Gruben oder Löcher.
help-avalanche =
    {""}**Säe** wie üblich. Landet dein letzter Stein in einer Mulde mit Steinen, egal in welcher Reihe, nimm alle auf und säe von dort weiter. Die ganze Lawine zählt als einmal Säen.
    {""}**Sie endet** in deiner Gewinnmulde, was einen Extrazug bringt, oder in einer leeren Mulde, was deinen Zug beendet. Nichts wird gefangen.
    {""}**Die Partie endet,** wenn eine Reihe leer ist, sobald die Steine ruhen. Die Gegenseite sichert ihre eigene Reihe, und die vollere Gewinnmulde siegt.
    {""}**Starts.** Das übliche Brett ist im ersten Zug gewonnen. Darum beginnen Partien mit einem, das bei perfektem Spiel höchstens zwei Steine Abstand ergibt.
help-controls-title = Bedienung
help-controls =
    Die Mulden beider Reihen heißen von links A bis F, gegenüberliegende haben also denselben Buchstaben. `C · 4` ist Mulde C mit 4 Steinen. Berührt heißt gespielt.
    {""}**Rückgängig** nimmt deinen letzten Zug und die Antwort des Computers zurück. Ein Mitglied wird vorher gefragt.
    {""}**Letzter Zug** zeigt die jüngsten Züge noch einmal, Stein für Stein.
    {""}**Menü** öffnet den Startbildschirm und lässt deine Partie, wie sie ist.
    {""}**Aufgeben** fragt nach und zählt als Niederlage.
    {""}**Sieg fordern** beendet eine Partie gegen ein Mitglied, dessen Zeit abgelaufen ist.
    Ein Duell bringt ⭐ für einen Sieg, ⭐⭐ auf halbem Weg zum Bestmöglichen und ⭐⭐⭐ dafür.
help-tips-title = Tipps
help-tips =
    {""}**Zähl bis zur Gewinnmulde.** Als Lila braucht F 1 Stein für einen Extrazug, E braucht 2, und so weiter bis 6 für A.
    {""}**Verkette Extrazüge.** Nimm zuerst den nächsten an deiner Gewinnmulde: Er stört die anderen nicht.
    {""}**Eröffne mit C.** Das bringt einen Extrazug, und F danach ist der stärkste Anfang.
    {""}**Bereite einen Fang vor.** Leer eine Mulde gegenüber einer vollen, und lande dann mit dem letzten Stein darin.
    {""}**Schütz volle Mulden.** Liegt eine leere gegenüber, zähl nach, ob die Gegenseite dort landen kann. Wenn ja, säe sie oder füll die Lücke.
    {""}**Füttere die Gegenseite nicht.** Mit Steinen hinter deiner Gewinnmulde spielt sie weiter.
    {""}**Halt deine Mulden ausgeglichen.** Mehrere kleine Haufen lassen dir die Wahl; ein großer ist ein Ziel.
    {""}**Denk voraus.** Such vor dem Säen die beste Antwort der Gegenseite.
    {""}**Plan das Ende.** Wer noch Steine hat, sichert sie. Behalt deine auf deiner Seite und mach kleine Züge, bis drüben nichts mehr liegt.
help-faq-title = Fragen
help-faq =
    {""}**Ich bin in meiner leeren Mulde gelandet. Warum kein Fang?** Die Mulde gegenüber war auch leer. Zum Fangen müssen dort Steine liegen, sonst bleibt deiner liegen. Manche Regelhefte sehen das anders.
    {""}**Ich habe mehr als 24 Steine. Warum geht es weiter?** Gespielt wird, bis eine Reihe leer ist, und dein Vorsprung zählt für Rekorde.
    {""}**Meine Reihe war zuerst leer. Warum habe ich verloren?** Das beendet die Partie, aber die vollere Gewinnmulde siegt.
    {""}**Schummelt der Computer?** Nein. Dieselbe Stellung in derselben Partie bekommt immer dieselbe Antwort, auch nach einer Rücknahme.
    {""}**Ist Orakel zu schlagen?** Ja: Der erste Zug ist 8 Steine wert. Aber jeder Fehler wird bestraft.
    {""}**Wann wechselt das Duell?** Um Mitternacht in der Zeitzone des Servers, sonst nach UTC. Ein geöffnetes kannst du noch eine Stunde lang beenden.
    {""}**Was heißt bestmöglich?** Die meisten Steine, die sich an diesem Tag gegen Schlaukopf holen lassen.
    {""}**Wo ist meine Partie?** Sie wird nach jedem Zug gespeichert. `/mancala board` holt sie zurück.
help-privacy-title = Datenschutz
help-contact = Probleme oder Missbrauch meldest du hier: { $contact }
help-backups = **Sicherungen.** Jeden Tag entsteht eine, und nach sieben Tagen wird sie entfernt. Das Löschen erreicht sie nicht.
help-web-privacy = **Das Live-Brett.** Der Host sieht die Netzwerkadresse aller, die es öffnen. Ein Cookie hält deinen Browser 30 Tage angemeldet.
help-privacy =
    {""}**Was gespeichert wird.** Deine Discord-ID und dein Anzeigename; dein Nickname auf jedem Server, auf dem du spielst; deine Einstellungen; deine Partien mit Zügen, Zeiten, Sprache, Analysen und dem Ort jedes Bretts; deine Lektionen, Rätsel und die Stärke des Coachs; deine Rekorde, Duellergebnisse, Serien, Wertungen und Turniere; die Server, auf denen du gespielt hast; Herausforderungen an dich und von dir; und ob Admins dich ausgeblendet oder gesperrt haben.
    {""}**Wozu.** Damit deine Partien weiterlaufen, und für Rekorde und Ranglisten. Nichts wird verkauft oder weitergegeben. Deine Nachrichten kann ich nicht lesen.
    {""}**Wer es sieht.** Mitglieder sehen deine öffentlichen Partien, deine Statistik und deinen Platz in den Ranglisten ihres Servers. Ein Nickname erscheint nur auf seinem Server, und ich verrate nie, wo du sonst spielst.
    {""}**Wie lange.** Bis du es löschst. Herausforderungen vergesse ich einen Tag nach Ablauf. Sicherungen bleiben, solange der Host sie aufbewahrt.
    {""}**Deine Wahl.** `/mancala data` exportiert oder löscht alles. Nach dem Löschen bleibt nur: Ausblenden oder Sperre durch Admins; ein Vermerk zu jedem Duell, bis sein Datum überall vorbei ist; ob du eine Champion-Rolle trägst; dass du aus einem Turnier raus bist, bis es endet; und 30 Tage lang, dass du gelöscht hast, gegen wen du gewertet gespielt hast und um wie viele Punkte.
    {""}**Wo.** In einer Datei auf dem Rechner des Hosts, der diese Festplatte verschlüsseln sollte.

## The terminal

terminal-hint = Tipp einen Muldenbuchstaben, ein Wort in [Klammern] oder: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Alles ist gespeichert. Mit `mancala play` geht es weiter.
terminal-new-save-file = Dein Fortschritt liegt in einer neuen Datei, { $path }. Um eine aus einem anderen Ordner zu nutzen, setz DATABASE_PATH.
terminal-saved-as = Gespeichert als { $path }
terminal-more = Drück Enter für mehr.
terminal-discord-only = { $command } (auf Discord)
terminal-chart-tie = Remis
terminal-after-sowing = Nach { $pit } von { $name }:
terminal-chart-move = Zug { $number }
terminal-game-over = Diese Partie ist vorbei. Wähl etwas in [Klammern], oder tipp menu.
terminal-question-waits = Eine Frage ist noch offen, also wurde nichts gesät. Tipp eine ihrer Antworten in [Klammern].
terminal-ambiguous = Das könnte { $labels } sein. Tipp mehr davon.
terminal-disabled = { $label } bewirkt hier nichts. Wähl etwas anderes.
terminal-by-letter = Mulden haben Buchstaben, keine Nummern: Tipp einen von A bis F.
terminal-unknown = „{ $typed }“ ist keine Mulde von A bis F und steht nicht zur Wahl. { terminal-hint }
terminal-control-keys = Pfeiltasten und Ähnliches bewirken hier nichts. Tipp Buchstaben und dann Enter.
terminal-line-too-long = Diese Zeile ist länger als { $limit } Bytes, darum habe ich sie übersprungen.
terminal-local-usage = Tipp `local`, dann auf Wunsch `3` für drei Steine oder `fair` für einen fairen Start. Mit `avalanche` spielst du Lawine.
terminal-play-usage = Tipp `play`, dann auf Wunsch eine Stufe und `3` oder `fair`: `play schlaukopf 3`. Mit `avalanche` spielst du Lawine.
terminal-puzzle-usage = Tipp `puzzle`, dann auf Wunsch seine Nummer oder `chain`, `capture`, `defence` oder `endgame`.
terminal-help-usage = Tipp help, dann Regeln, Lawine, Bedienung, Tipps, Fragen oder Datenschutz.
terminal-settings-usage = Tipp settings, dann sound, animate, text-board oder challenges, dann on oder off. `animate auto` geht auch. Oder tipp settings language, dann auto oder eines von: { $languages }.
terminal-data-usage = Tipp data exportieren oder data löschen.
terminal-coach-usage = Tipp coach, dann nach Wunsch eine Stärke von 1 bis 10, Computer für den zweiten Zug oder fair für einen fairen Start. Mit `avalanche` spielst du Lawine.

## Slash commands

command-mancala = Mancala spielen
command-mancala-menu = Den Startbildschirm öffnen
command-mancala-play = Gegen den Computer spielen und Stufen freischalten
    .level = Gegen wen (Standard: deine höchste freie Stufe, bis Superhirn)
    .stones = Steine pro Mulde: 4, oder 3 für eine kurze Partie
    .private = Das Brett nur dir zeigen
    .start = klassisch ist das übliche Brett (Standard); fair eine ausgeglichene Stellung nach einigen Zügen
    .rules = Kalaha (Standard) oder Lawine, das Staffelspiel
command-mancala-daily = Das Tagesduell spielen: ein Versuch, dieselbe Partie für alle
command-mancala-leaderboard = Die besten zehn dieses Servers zeigen
    .view = Welche Rangliste (Standard: das heutige Duell)
command-mancala-challenge = Ein Mitglied oder alle herausfordern
    .opponent = Wen du herausforderst (Standard: alle dürfen annehmen)
    .pace = live sind 10 Minuten pro Zug (Standard); langsam ist ein Tag; Blitz eine Minute
    .stones = Steine pro Mulde: 4 wird gewertet, 3 ist eine kurze Partie
    .start = klassisch ist das übliche Brett (Standard); fair eine ausgeglichene Stellung nach einigen Zügen
    .rules = Kalaha (Standard) oder Lawine, das Staffelspiel
command-mancala-local = Zu zweit an einem Gerät spielen
    .stones = Steine pro Mulde: 4, oder 3 für eine kurze Partie
    .start = klassisch ist das übliche Brett (Standard); fair eine ausgeglichene Stellung nach einigen Zügen
    .rules = Kalaha (Standard) oder Lawine, das Staffelspiel
command-mancala-board = Eine offene Partie neu posten
    .game = Welche Partie, falls du mehrere hast
command-mancala-move = Eine Mulde per Buchstabe säen
    .pit = Die Mulde, die du säst
    .game = Welche Partie, falls du mehrere hast
command-mancala-review = Genau sehen, was jeder Zug einer beendeten Partie gekostet hat
    .game = Welche Partie (Standard: deine letzte)
command-mancala-stats = Rekorde, Serie und Wertung ansehen
    .member = Von wem (Standard: deine)
command-mancala-help = Regeln, Bedienung und ein paar Tipps lesen
    .topic = Was du lesen willst (Standard: die Regeln)
command-mancala-settings = Deine Einstellungen ansehen oder ändern
    .sound = Dich anpingen, wenn ein Mitglied auf deinen Zug wartet
    .text-board = Die Stellung in Sätzen ergänzen, für Screenreader
    .challenges = Mitglieder dürfen dich persönlich herausfordern
    .language = Die Sprache deiner privaten Antworten und Solopartien
    .animate = Die Steine in deinen Partien allein in Bewegung zeigen
command-mancala-data = Alles exportieren oder löschen, was über dich gespeichert ist
    .action = exportieren schickt dir eine Datei; löschen fragt vorher nach
command-mancala-admin = Mancala auf diesem Server verwalten
command-mancala-admin-setup = Die Einstellungen dieses Servers ansehen oder ändern
    .timezone = Wo Mitternacht das Tagesduell wechselt, etwa Berlin, MEZ oder UTC+2
    .daily-channel = Wo jeden Tag das Duell und seine Tabelle erscheinen
    .language = Die Sprache gemeinsamer Bretter, Pings und Posts
    .quiet = Solopartien, Ranglisten und Wiederholungen privat machen
    .champion-role = Eine Rolle für den jüngsten Turniersieg
    .clear = Eine Einstellung, die zurückgesetzt wird
    .post-hour = Die Stunde des Tagesposts, von 1 bis 23 (Standard: 1)
    .ping-role = Eine Rolle, die sich alle nehmen können, für Pings zu Tagespost und Turnieren
command-mancala-admin-check = Die Berechtigungen auflisten, die mir in diesem Kanal fehlen
command-mancala-admin-cancel = Die Partien eines Mitglieds mit anderen hier ohne Ergebnis beenden
    .member = Wessen Partien enden sollen
command-mancala-admin-hide = Ein Mitglied in den Ranglisten dieses Servers ausblenden
    .member = Wer ausgeblendet wird
    .reason = Der Grund. Ihn sehen die Admins und, im Export, das Mitglied (bis 100 Zeichen)
command-mancala-admin-unhide = Ein ausgeblendetes Mitglied wieder in die Ranglisten aufnehmen
    .member = Wer wieder erscheinen soll
command-mancala-learn = Das Spiel in sieben kurzen Lektionen lernen
command-mancala-coach = Gegen einen Coach üben, der Tipps gibt und vor Fehlern warnt
    .strength = Von 1 bis 10 (Standard: folgt deinen Ergebnissen)
    .first = Wer beginnt (Standard: du)
    .start = klassisch ist das übliche Brett (Standard); fair eine ausgeglichene Stellung nach einigen Zügen
    .rules = Kalaha (Standard) oder Lawine, das Staffelspiel
command-mancala-puzzle = Ein Rätsel lösen: Lila zieht und gewinnt
    .id = Die Nummer eines Rätsels (ungewertet)
    .idea = Eine Art von Rätsel zum Üben (ungewertet)
command-mancala-history = Beendete Partien auflisten und analysieren
    .member = Von wem (Standard: deine)
command-mancala-tournament = Die Turniere dieses Servers und frühere Ergebnisse zeigen
command-mancala-admin-tournament = Ein Turnier in diesem Kanal veranstalten
    .format = Arena sind so viele Partien, wie die Zeit erlaubt; im K.-o.-System kommt weiter, wer gewinnt
    .starts = Minuten ab jetzt (Standard: 10)
    .length = Die Minuten einer Arena, bis zu einer Woche (Standard: 60)
    .pace = Blitz ist eine Minute pro Zug (Standard); live sind 10 Minuten; langsam ist ein Tag
    .name = Wie es heißen soll
    .at = Der Beginn in der Zeitzone dieses Servers, etwa Samstag 20:00
    .repeat = Jede Woche zur selben Zeit wiederholen
    .note = Eine Zeile für die Ankündigung, etwa der Preis (bis 200 Zeichen)
command-mancala-admin-activity = Sehen, wie viel hier gespielt wird, wer gesperrt ist und welche Posts fehlschlagen
command-mancala-admin-ban = Ein Mitglied hier für Herausforderungen, Turniere und Ranglisten sperren
    .member = Wer gesperrt wird
    .refund = Wertungspunkte erstatten, die andere in den letzten 30 Tagen an diese Person verloren haben
    .reason = Der Grund. Ihn sehen die Admins und, im Export, das Mitglied (bis 100 Zeichen)
command-mancala-admin-unban = Die Sperre eines Mitglieds aufheben
    .member = Wer wieder mitspielen darf
command-mancala-admin-remove = Ein Mitglied ohne Sperre aus den offenen Turnieren hier entfernen
    .member = Wer entfernt wird
context-challenge = Zu Mancala herausfordern

## The choices of each option

choice-level =
    .seedling = Keimling (Stufe 1)
    .smart = Schlaukopf (Stufe 2)
    .mastermind = Superhirn (Stufe 3)
    .sage = Orakel (Stufe 4)
choice-pace =
    .live = live
    .slow = langsam
    .blitz = Blitz
choice-view =
    .today = heute
    .yesterday = gestern
    .streaks = Serien
    .ladder = Stufen
    .rating = Wertung
    .month = Monat
    .puzzles = Rätsel
    .last-month = letzter Monat
    .champions = Champions
choice-repeat =
    .weekly = wöchentlich
choice-topic =
    .rules = Regeln
    .controls = Bedienung
    .tips = Tipps
    .faq = Fragen
    .privacy = Datenschutz
    .avalanche = Lawine
choice-action =
    .export = exportieren
    .erase = löschen
choice-first =
    .me = ich
    .computer = Computer
choice-start =
    .classic = klassisch
    .fair = fair
choice-rules =
    .kalah = Kalaha
    .avalanche = Lawine
choice-idea =
    .chain = Kette
    .capture = Fang
    .defence = Verteidigung
    .endgame = Endspiel
choice-format =
    .arena = Arena
    .knockout = K.-o.-System
choice-language =
    .auto = automatisch

## The live board

web-link-is-yours = Dieser Link ist nur für dich: Wer ihn öffnet, spielt { $days } Tage lang als du. Er gilt einmal, innerhalb von { $minutes } Minuten.
web-off = Das Live-Brett wurde abgeschaltet. Die Knöpfe hier funktionieren weiter.
web-signed-out = Du bist überall vom Live-Brett abgemeldet, und deine Links gelten nicht mehr.
web-link-spent = Dieser Link wurde schon benutzt oder ist abgelaufen. Drück in Discord **Brett öffnen** für einen neuen.
web-link-spent-locally = Öffne die Adresse, die `mancala web` beim letzten Start ausgegeben hat. Deine Partien sind gespeichert.
web-too-many-pages = Gerade sind zu viele Seiten offen, darum wartet diese. Schließ deine anderen, oder nimm die Knöpfe in Discord.
web-offline = Ich erreiche den Bot nicht und versuche es weiter.
web-offline-locally = Die Verbindung ist weg, ich versuche es weiter. Läuft `mancala web` noch?
web-only-watching = Hier kannst du nur zusehen, weil ich die Nachricht dieser Partie nicht ändern kann. Spiel mit ihren Knöpfen in Discord.
web-move-refused = Discord hat mich den letzten Zug nicht zeigen lassen, also wartet die Uhr. Drück in Discord einen Knopf am Brett, um weiterzuspielen.
web-controls =
    {""}**Säe**, indem du eine Mulde deiner Reihe antippst oder ihren Buchstaben drückst. Gegenüberliegende Mulden teilen sich einen Buchstaben.
    {""}**Überspring** einen Zug mit einem Tipp aufs Brett oder mit Escape.
    {""}**Blick zurück** mit der Zugliste oder den Pfeiltasten.
    {""}**Rückgängig** nimmt deinen letzten Zug zurück. Ein Mitglied wird vorher gefragt.
web-open-games = Offene Partien
web-lessons = Lektionen
web-sound = Ton
web-close = Schließen
web-copy = Kopieren
web-copied = Kopiert
web-language = Sprache
web-language-automatic = Automatisch
web-export = Meine Daten exportieren
web-erase = Meine Daten löschen
analysis-open-duel = Diese Zugfolge trifft auf den Start eines Tagesduells, darum sind ihre Endstände verborgen. Sie öffnen { $when }.
analysis-while-playing = Die Endstände sind verborgen, solange du ein Duell oder eine Blitz- oder Live-Partie mit einem Mitglied offen hast.
analysis-own-games = Deine Partien ab hier: { $tally }
analysis-not-the-duel = Hier spielen beide Seiten bestmöglich, daher weichen die Endstände von der Analyse des Duells ab.
analysis-estimates = { $working ->
    [yes] Ein Endstand mit ≈ ist eine Schätzung, die ich gerade beweise.
   *[no] Ein Endstand mit ≈ ist eine Schätzung. Ich konnte sie nicht rechtzeitig beweisen.
}
analysis-best = Am besten ist { $pits }, mit dem Endstand { $score }.
web-privacy-locally = Deine Partien und Einstellungen liegen in einer Datei auf diesem Computer, und nichts wird verschickt. Unter **Einstellungen** kannst du sie exportieren oder löschen. Dieser Browser behält das Geheimnis der Seite und zwei Schalter.
web-erase-what-goes = Deine Einstellungen, Partien, Lektionen, Rätsel, Stufen, Rekorde und Serien verschwinden für immer.
web-not-signed-in = Dieser Browser ist nicht oder nicht mehr angemeldet. Drück in Discord **Brett öffnen** für einen Link.
web-shared = Dein Ergebnis ist auf dem Weg in den Kanal, aus dem du kamst.
web-tally = Sieg–Niederlage–Remis
web-winner = Sieg für
web-rival = Gegenseite
web-member = Mitglied
web-puzzle-rating = Rätselwertung
web-puzzles-tried = Versuchte Rätsel
web-titles = Gewonnene Turniere
web-highest = Höchste besiegte Stufe
web-duels-won = Gewonnene Duelle
web-best-streak = Beste Serie
web-streak = Serie
web-accuracy = Genauigkeit in analysierten Partien, %
web-rating = Wertung
web-profile = Profil
web-three-stones-meaning = Eine kürzere Partie, die keine Stufe freischaltet.
web-fair-start-meaning = Die Partie beginnt nach ein paar Zügen, wo perfektes Spiel unentschieden endet.
web-fair-start = Fairer Start
web-classic = Klassisch
web-play-from-here = Ab hier spielen
web-analysis-meaning = Zieh für beide und sieh, wie jede Mulde endet
web-analysis = Analysebrett
web-analyse = Erkunden
web-store = Gewinnmulde
web-set-up-line = Oder füge 14 Zahlen ein, dann purple oder navy
web-set-up = Aufbauen
web-show-values = Endstände zeigen
web-guess-right = Richtig! Keine Mulde ist besser.
web-guess-wrong = Eine andere Mulde ist besser. Die beste ist golden markiert.
web-stars = Sterne
web-grade-mistake = Fehler
web-grade-slip = Ungenauigkeit
web-grade-best = Bester Zug
web-call = Eine Partie wartet auf dich: { $game }
web-level = Stufe { $number }
web-match = Partie
web-watching = Du schaust zu
web-clock-waiting = Wartet auf Discord
web-thinking = Denkt nach…
web-to-move = Am Zug
web-your-move = Dein Zug
web-back-to-game = Zurück zur Partie
web-result = Ergebnis
web-summary = Übersicht
web-start = Anfang
web-next = Weiter
web-previous = Zurück
web-moves = Züge
web-save = Datei speichern
web-challenges = Herausforderungen
web-pings-meaning = Discord pingt dich, wenn ein Mitglied eine Minute auf deinen Zug gewartet hat.
web-pings = Zug-Pings
web-animate-meaning = Ist das aus, wechselt die Stellung einfach.
web-animate = Bewegte Steine
web-keys-meaning = Ist das aus, säen A bis F nur, wenn das Brett den Fokus hat.
web-keys = Buchstabentasten überall
web-sound-meaning = Dieser Browser spielt den Klang der Steine.
web-home = Start
