# French. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: trou · store: grenier · stone: graine · sow: semer · capture: capturer · free turn: tour bonus · sweep: rafle

## Words that go into sentences

side = { $side ->
    [purple] Violet
   *[navy] Bleu
}
level = { $level ->
    [1] Pousse
    [2] Malin
    [3] Stratège
   *[4] Oracle
}
level-style = { $level ->
    [1] Pousse joue au hasard.
    [2] Malin prévoit un coup.
    [3] Stratège prévoit huit coups.
   *[4] Oracle joue à la perfection.
}
pace-live = en direct, 10 minutes par coup
pace-slow = lente, un jour par coup
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
time-left = { $hours ->
    [0] dans { $minutes } min
   *[other] dans { $hours } h { $minutes } min
}
tally = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}, { $ties ->
    [one] { $ties } nul
   *[other] { $ties } nuls
}
place = { $place ->
    [1] 1er
   *[other] { $place }e
}
list-and = { $rest } et { $last }
list-or = { $rest } ou { $last }
list-then = { $rest } puis { $last }
pairing = { $purple } contre { $navy }
pairing-you = { $side ->
    [purple] ● **Toi** contre { $rival }
   *[navy] { $rival } contre ◆ **toi**
}
label-you = Toi
name-invisible = Quelqu’un
name-erased = Profil effacé
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Record { $stones }
streak = Série : { $days }
best-streak = Meilleure série : { $days }
ladder-title = Niveaux
duel-name = Duel du jour
placeholder = Un instant…
invite-if-absent = Si je ne suis pas dans la liste des membres, les admins peuvent m’ajouter avec { $link }
files-too-large = Discord a refusé le fichier, trop volumineux.
files-forbidden = Discord a refusé le fichier. Les admins peuvent y remédier en me donnant ici la permission Joindre des fichiers.
files-delayed = Je n’ai pas pu envoyer le fichier pour l’instant. Réessaie dans une minute.
name-coach = Coach
puzzles-name = Problèmes
pace-blitz = blitz, une minute par coup
month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }
list-and-more = { $names } et { $count } de plus
language-name = Français

## Buttons

button-accept = Accepter
button-allow = Autoriser
button-back = Retour
button-best-line = Ligne idéale
button-biggest-mistake = Pire erreur
button-call-off = Tout annuler
button-cancel = Annuler
button-capture = Capture
button-challenge = Défier
button-challenge-anyone = Défi ouvert
button-chart = Courbe
button-claim = Réclamer le gain
button-coach = Coach
button-controls = Commandes
button-daily-duel = Duel du jour
button-decline = Décliner
button-earlier = Précédents
button-faq = Questions
button-free-turn = Tour bonus
button-help = Aide
button-hint = Indice
button-history = Historique
button-join = Participer
button-keep-data = Garder mes données
button-keep-playing = Continuer
button-last-turn = Dernier tour
button-leaderboard = Classement
button-learn = Apprendre
button-leave = Quitter
button-lessons = Toutes les leçons
button-menu = Menu
button-more = Plus
button-newer = ◀ Récentes
button-next = Suivant ▶
button-next-game = Partie suivante
button-next-lesson = Leçon suivante
button-next-level = Niveau suivant
button-next-mistake = Autre erreur
button-next-puzzle = Au suivant
button-no = Non
button-notify = Me prévenir
button-older = Anciennes ▶
button-open-board = Plateau animé
button-play = Jouer
button-play-again = Rejouer
button-post-it-here = Publier ici
button-practice = S’exercer
button-practice-again = S’exercer encore
button-previous = ◀ Précédent
button-privacy = Confidentialité
button-puzzle = Problème
button-ready = Je suis là
button-refresh = Actualiser
button-refuse = Refuser
button-rematch = Revanche
button-replay = Revoir
button-resign = Abandonner
button-resign-and-start = Abandonner et lancer
button-resume = Reprendre
button-resume-game = Reprendre : { $game }
button-review = Analyse
button-review-duel = Analyse : { $date }
button-rules = Règles
button-sanctions = Les sanctions
button-settings = Réglages
button-share = Partager
button-sign-out = Me déconnecter partout
button-solution = Solution
button-standings = Tableau
button-stats = Stats
button-step-through = Pas à pas
button-stop-daily-card = Arrêter le bilan du jour
button-sweep = Rafle
button-take-back = Me raviser
button-tips = Astuces
button-try-again = Réessayer
button-try-it = Essayer
button-two-players = À deux
button-undo = Défaire
button-undo-anyway = Défaire quand même
button-use-language = Choisir : { $language }
button-withdraw = Retirer
button-yes-call-off = Oui, annuler
button-yes-erase = Oui, effacer
button-yes-leave = Oui, quitter
button-yes-resign = Oui, j’abandonne

## The board

heading-ladder = { $pairing } (niveau { $number })
heading-one-device = un seul appareil
heading-three-stones = 3 graines
heading-fair-start = départ équilibré
heading-match = { $ties ->
    [0] Score { $first }–{ $second }
    [one] Score { $first }–{ $second } ({ $ties } nul)
   *[other] Score { $first }–{ $second } ({ $ties } nuls)
}
duel-title = Duel du jour · { $date }
practice-title = Entraînement · le duel du { $date }
status-thinking = { $name } réfléchit…
status-your-move = { $again ->
    [yes] Encore à toi.
   *[no] À toi de jouer.
}
status-to-move = { $again ->
    [yes] { $name } rejoue.
   *[no] À { $name } de jouer.
}
undo-warning = Gagner après avoir défait un coup garde ta série, mais c’est signalé et classé après toute autre victoire.
undo-asked = { $you ->
    [asker] Tu as demandé à { $rival } de te laisser défaire { $pit }.
    [rival] { $asker } demande à défaire { $pit }. Tu acceptes ?
   *[neither] { $asker } demande à défaire { $pit }. { $rival }, tu acceptes ?
}
undo-refused = { $you ->
    [yes] Tu as refusé de défaire le coup.
   *[no] { $rival } a refusé de défaire le coup.
}
undo-allowed = { $you ->
    [asker] { $rival } t’a permis de défaire un coup.
    [rival] Tu as laissé { $asker } défaire un coup.
   *[neither] { $rival } a laissé { $asker } défaire un coup.
}
resign-question = { $you ->
    [yes] Tu abandonnes ?
   *[no] Tu abandonnes, { $name } ?
}
resign-cost-duel = Cela compte comme une défaite, et le duel du jour ne pourra plus être gagné.
resign-cost-practice = Ton historique montrera une défaite, qui ne compte pour rien d’autre.
resign-cost-coach = Ton historique montrera une défaite, et le coach jouera peut-être plus doucement la prochaine fois.
resign-cost-local = L’autre camp remporte cette partie.
resign-cost-loss = Cela compte comme une défaite.
note-outdated = Ce bouton n’était plus à jour, il n’a rien joué. Voici la position actuelle.
note-undone = Coup défait.
note-duel = Seule cette partie compte pour la journée. Elle ferme { $when }.
note-practice = Cette partie n’est qu’un entraînement et ne change rien.
note-can-claim = { $you ->
    [yes] Sans coup joué, tu pourras réclamer la victoire { $when }.
   *[no] Sans coup joué, { $name } pourra réclamer la victoire { $when }.
}
note-can-call-off = { $you ->
    [yes] Sans coup joué, tu pourras annuler la partie { $when }.
   *[no] Sans coup joué, { $name } pourra annuler la partie { $when }.
}
note-time-is-up = { $begun ->
    [yes] Le temps de ce coup est écoulé : le gain peut être réclamé.
   *[no] Le temps de ce premier coup est écoulé : réclamer le gain annule la partie.
}
note-no-pings = Je ne peux pas envoyer de rappels ici sans Voir le salon et Envoyer des messages (dans un fil, Envoyer des messages dans les fils).
note-sage-thinking = Ton coup est enregistré. Sans réponse dans 10 secondes, appuie sur n’importe quel trou.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Comment jouer :** choisis un trou, et ses graines tombent une à une, dans le sens antihoraire. Finis dans ton grenier pour rejouer, ou dans un de tes trous vides pour capturer les graines d’en face. Le grenier le plus plein gagne.
}
note-capture = Les { $stones } graines capturées sont la dernière semée, plus { $facing } d’en face.
board-moved = Ce plateau est passé dans un message plus récent.
board-moved-to = Ce plateau est passé dans un message plus récent : { $link }
board-bring-back = Tu ne le vois pas ? `/mancala board` te le ramène.
board-stays-in-tournament = Le plateau d’un tournoi reste là où se déroule le tournoi : { $link }
board-stays-until-your-turn = Seule la personne qui a le trait peut amener le plateau dans un autre salon. Il est ici : { $link }
board-stays-after-move = Ton coup est joué. Le plateau reste là où ton adversaire peut le voir : { $link }
board-move-refused = Ton coup est joué, mais Discord ne m’a pas laissé l’afficher, donc la pendule attend. Appuie sur un bouton du plateau pour l’afficher, ou utilise `/mancala board` : { $link }
heading-coach = { $pairing } (force { $strength })
status-waiting = { $name } attend.
note-held = Cette position figure aussi dans une de tes parties qui comptent, alors je ne donne ici ni réponse ni conseil. Défais ton coup, ou reviens quand l’autre partie sera finie.
note-casual = Cette partie est non classée et sans rappels, car je ne suis pas membre ici.
note-paired = { $purple } et { $navy }, voici votre partie de tournoi.
note-clock-starts = Le chrono démarre avec ce message. Chaque camp a au moins { $minutes } minutes pour son premier coup.
note-time-runs-out = { $you ->
    [yes] Sans coup joué, tu n’auras plus de temps { $when }.
   *[no] Sans coup joué, { $name } n’aura plus de temps { $when }.
}
note-both-lose = Sinon, les deux perdent { $when }.
status-must-claim = { $you ->
    [absent] Ton temps est écoulé. { $name } peut réclamer le gain.
    [claimer] Temps écoulé pour { $absent }. Réclame le gain.
   *[neither] Temps écoulé pour { $absent }. { $name }, réclame le gain.
}

## Sowings

turn-sowed = { $you ->
    [yes] Tu as semé { $sowings }.
   *[no] { $name } a semé { $sowings }.
}
avalanche = Avalanche
turn-summed-up = { $you ->
    [yes] Tu as semé { $pits } en un tour, et en as engrangé { $stones }.
   *[no] { $name } a semé { $pits } en un tour, et en a engrangé { $stones }.
}
sowing-relay = { $sowing } en { $lifts } levées
turn-swept = { $you ->
    [yes] L’autre rangée est vide, donc tu as raflé { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } en { $pits }.
   *[no] L’autre rangée est vide, donc { $name } a raflé { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    } en { $pits }.
}
sowings-in-a-row = { $before } ; puis { $next }
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } graine)
       *[other] { $pit } ({ $stones } graines)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, tour bonus
sowing-capture = { $you ->
    [yes] { $sowing } et en as capturé { $captured } en { $at }
   *[no] { $sowing } et en a capturé { $captured } en { $at }
}
text-board-row = { $side ->
    [purple] Les trous de Violet, semés de A vers F :
   *[navy] Les trous de Bleu, semés de F vers A :
}
text-board-pit = { $pit } en a { $stones }, face à { $facing }.
text-board-store = { $side ->
    [purple] Le grenier de Violet en a { $stones }.
   *[navy] Le grenier de Bleu en a { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Trous de Violet de A à F : { $pits }. Grenier de Violet : { $store }.
   *[navy] Trous de Bleu de A à F : { $pits }. Grenier de Bleu : { $store }.
}
alt-to-move = { $side ->
    [purple] À Violet de jouer.
   *[navy] À Bleu de jouer.
}
alt-game-over = Partie terminée.
alt-with-rules = { $rules ->
    [avalanche] { $position } Avalanche.
   *[kalah] { $position }
}
alt-advice = { $played } a été joué. Le mieux : { $best }.
alt-chart = Une courbe de la partie. { $summary } L’avance pour { $name } en jeu parfait, au départ et après chaque coup : { $leads }.
alt-replay = Une animation de toute la partie. Trous semés par Violet ● et Bleu ◆ : { $turns }.
alt-free-turn = Le plateau avant et après un tour bonus.
alt-capture = Le plateau avant et après une capture.
alt-sweep = Le plateau avant et après une rafle.

## Words in pictures

picture-purple = VIOLET
picture-navy = BLEU
picture-to-move = { $you ->
    [yes] À TOI DE JOUER
   *[no] À { $name } DE JOUER
}
picture-free-turn = { $you ->
    [yes] TU AS UN TOUR BONUS
   *[no] TOUR BONUS POUR { $name }
}
picture-sows = { $you ->
    [yes] TU SÈMES { $pit }
   *[no] { $name } SÈME { $pit }
}
picture-captures = { $you ->
    [yes] TU EN CAPTURES { $stones }
   *[no] { $name } EN CAPTURE { $stones }
}
picture-sweeps = { $you ->
    [yes] TU EN RAFLES { $stones }
   *[no] { $name } EN RAFLE { $stones }
}
picture-sowed = { $you ->
    [yes] TU AS SEMÉ { $pits }
   *[no] { $name } A SEMÉ { $pits }
}
picture-swept = RAFLE DE { $stones }
picture-played = JOUÉ
picture-best = IDÉAL
picture-wins = { $you ->
    [yes] TU GAGNES { $score }
   *[no] { $name } GAGNE { $score }
}
picture-wins-by-resignation = { $name } GAGNE PAR ABANDON
picture-wins-on-time = { $name } GAGNE AU TEMPS
picture-wins-by-store = { $name } GAGNE AU GRENIER
picture-tie = MATCH NUL, { $stones }–{ $stones }
picture-tie-by-store = MATCH NUL AU GRENIER
picture-no-result = CLOSE SANS RÉSULTAT
picture-best-moves = MEILLEURS COUPS : { $best } SUR { $made }
picture-level-axis = ÉGALITÉ
picture-move-axis = COUP
picture-biggest-mistake = PIRE ERREUR
picture-you = TOI
picture-coach = COACH
picture-level = { $level ->
    [1] POUSSE
    [2] MALIN
    [3] STRATÈGE
   *[4] ORACLE
}
picture-captured = CAPTURE DE { $stones }
picture-best-is = IDÉAL { $pit }
picture-hint = INDICE
picture-wins-by-forfeit = { $name } GAGNE PAR FORFAIT

## Results

result-won = { $you ->
    [yes] Tu gagnes { $own }–{ $rival } !
   *[no] { $winner } gagne { $own }–{ $rival } !
}
result-tied = Match nul, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Tu as abandonné. { $winner } gagne.
    [winner] { $loser } a abandonné. Tu gagnes.
   *[neither] { $loser } a abandonné. { $winner } gagne.
}
result-timed-out = { $you ->
    [loser] Tu n’as plus de temps. { $winner } gagne.
    [winner] { $loser } n’a plus de temps. Tu gagnes.
   *[neither] { $loser } n’a plus de temps. { $winner } gagne.
}
result-won-by-store = { $you ->
    [yes] Tu n’as plus de temps, mais tu avais engrangé { $stones } graines, plus de la moitié. Tu gagnes.
   *[no] { $name } n’a plus de temps, mais avait engrangé { $stones } graines, plus de la moitié. { $name } gagne.
}
result-tied-by-store = { $you ->
    [yes] Tu n’as plus de temps, mais tu avais engrangé { $stones } graines, juste la moitié. Match nul.
   *[no] { $name } n’a plus de temps, mais avait engrangé { $stones } graines, juste la moitié. Match nul.
}
result-deadline = Le délai est passé, ce qui vaut abandon.
result-abandoned = Partie close sans résultat, après sept jours sans coup.
result-cancelled = Cette partie a été annulée, sans résultat.
result-not-shown = Je n’ai pas pu afficher le dernier coup : cette partie est annulée, sans résultat.
ladder-unlocked = Tu as débloqué { $level } (niveau { $number }).
ladder-three-stones = Les parties à trois graines ont leurs propres records et ne débloquent rien.
ladder-top = Tu as battu { $level }. Il ne reste plus personne à battre.
ladder-tied = Tout près ! Il faut une victoire pour passer au niveau suivant.
versus-rated = Cote : { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Tu as proposé une revanche à { $rival }.
    [rival] { $asker } veut sa revanche. Appuie sur **Revanche** pour échanger les couleurs et jouer.
   *[neither] { $asker } veut sa revanche. { $rival }, appuie sur **Revanche** pour échanger les couleurs et jouer.
}
rematch-lapses = L’offre expire { $when }.
rematch-began = La revanche a commencé.
result-forfeited = { $you ->
    [loser] Tu perds par forfait. { $winner } gagne.
    [winner] { $loser } perd par forfait. Tu gagnes.
   *[neither] { $loser } perd par forfait. { $winner } gagne.
}
result-knockout-tie = Un premier nul se rejoue en échangeant les couleurs. Après un second, la meilleure tête de série passe.
result-both-absent = Personne n’est venu, donc les deux perdent.
result-goes-on = { $you ->
    [yes] Tu passes au tour suivant.
   *[no] { $name } passe au tour suivant.
}
result-wins-final = { $you ->
    [yes] Tu remportes la finale.
   *[no] { $name } remporte la finale.
}
not-rated-setup = { $rules ->
    [avalanche] Non classée : Avalanche ne l’est jamais.
   *[kalah] Non classée : seules les parties à quatre graines le sont.
}
not-rated-short = Non classée : il faut { $turns } tours de chaque côté.
not-rated-today = Non classée : deux adversaires ont { $games } parties classées par jour.
result-arena-next = Appuie sur **Partie suivante** quand tu en veux une autre.

## The Daily Duel

duel-best-possible = Maximum possible : { $stones } graines
duel-score-won = Victoire avec { $stones } sur { $best } graines possibles.
duel-score-won-with-undo = Victoire après un coup défait, avec { $stones } sur { $best } graines possibles.
duel-score-tied = Nul avec { $stones } sur { $best } graines possibles.
duel-score-lost = Défaite avec { $stones } sur { $best } graines possibles.
duel-score-resigned = Partie non terminée, à { $stones } sur { $best } graines possibles.
duel-streak-ended = Ta série s’arrête à { $days }. Une victoire demain en lance une autre.
duel-streak-milestone = Tu as gagné { $days } jours de suite !
duel-streak-best = C’est ton nouveau record !
duel-marks-key = Chaque marque est un de tes coups : { $kept } a gardé le meilleur score, { $slip } a coûté jusqu’à trois graines et { $mistake } davantage.
duel-costliest = { $stones ->
    [one] Ton coup le plus cher a coûté { $stones } graine.
   *[other] Ton coup le plus cher a coûté { $stones } graines.
}
duel-lost = { $duels ->
    [one] Pas cette fois, mais tu as joué ton premier duel de la semaine.
   *[other] Pas cette fois, mais tu as joué { $duels } duels cette semaine.
}
duel-review-opens = Ton analyse ouvre { $when }.
duel-offer-card = En tant qu’admin, tu peux faire publier le duel et son classement chaque jour dans ce salon.
duel-next-opens = Le prochain duel ouvre { $when }.
duel-next-ready = Un nouveau duel t’attend : `/mancala daily`
daily-card-players = { $players ->
    [one] { $players } membre a joué.
   *[other] { $players } membres ont joué.
}
daily-card-invitation = Tout le monde a un essai sur la même partie.
daily-card-yesterday = Hier
daily-card-today = Aujourd’hui
daily-card-server-streak = { $days ->
    [one] Une victoire a lancé la série de ce serveur.
   *[other] Ici, quelqu’un a gagné { $days } jours de suite.
}
daily-card-streak = Plus longue série : { $name } · { $streak }
daily-card-streak-shared = Autres personnes avec la même série : { $players }
notify-on = Je te ferai signe pour le bilan du jour et les nouveaux tournois. Appuie encore sur **Me prévenir** pour arrêter.
notify-off = Je ne te ferai plus signe pour le bilan du jour ni les nouveaux tournois.
notify-delayed = Discord est occupé ou en panne, donc je changerai ton rôle dès que possible.
notify-failed = **Je n’ai pas pu changer ton rôle.** Montre ceci aux admins :
duel-rank = Tu es pour l’instant au { $place } rang sur { $players } ici.
daily-card-month = Le podium du mois : { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } te défie au Mancala !
challenge-to-anyone = { $challenger } défie tout le monde au Mancala ! La première personne qui accepte joue.
challenge-setup = { $rules ->
    [avalanche] Avalanche, non classée
   *[kalah] { $stones ->
        [3] 3 graines, non classée
       *[4] { $casual ->
            [yes] 4 graines
           *[no] 4 graines, classée
        }
    }
}
challenge-lapses = expire { $when }
challenge-accepted = Le défi lancé par { $challenger } a été accepté. La partie est dans un nouveau message.
challenge-declined = { $opponent } a décliné le défi lancé par { $challenger }.
challenge-cancelled = { $challenger } a annulé ce défi.
challenge-lapsed = Le défi lancé par { $challenger } a expiré. Lances-en un autre avec `/mancala challenge`.
turn-ping = { $player }, à toi de jouer contre { $rival } : { $board }
claim-ping = { $player }, temps écoulé pour { $rival }. Réclame le gain, ou vous perdez tous les deux : { $board }
challenge-fair-start = départ équilibré
end-ping = { $players } : la partie est terminée. { $result } { $board }
rematch-ping = { $player }, { $rival } veut sa revanche : { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Sème des graines autour du plateau, et engranges-en plus que ton adversaire.
avalanche-in-short = Si ta dernière graine tombe dans un trou qui en contient, tu les prends toutes et sèmes encore, jusqu’à finir dans un trou vide ou ton grenier. Rien ne se capture.
avalanche-terms = Chaque partie a un départ prouvé serré. Tu affrontes les niveaux débloqués dans le jeu habituel, et rien n’est classé.
menu-locked = Bats { $below } pour débloquer { $level }.
menu-duel-under-way = Ton duel d’aujourd’hui est en cours.
menu-duel-waiting = Tu as un essai contre Malin aujourd’hui. La journée finit { $when }.
menu-duel-used = Tu as déjà joué aujourd’hui. Le prochain duel ouvre { $when }.
menu-resume = Parties en cours, sous **Plus** : { $games }
menu-open-games = { $games ->
    [one] Tu as { $games } partie en cours :
   *[other] Tu as { $games } parties en cours :
}
game-against = contre { $rival }
game-duel = Duel du jour, { $date }
game-practice = Entraînement, { $date }
game-local = à deux
game-won = victoire
game-won-by = { $side ->
    [purple] Violet a gagné
   *[navy] Bleu a gagné
}
game-lost = défaite
game-tied = match nul
game-no-result = sans résultat
which-game = Tu as plusieurs parties en cours, donc rien n’a été joué. Choisis-en une ici, ou indique-la avec l’option `game`.
no-room-ladder = Tu as déjà une partie en cours contre { $rival }, après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. L’abandonner compte comme une défaite.
no-room-duel = Ton duel du { $date } est encore ouvert, et ferme { $when }. Termine-le d’abord : l’abandonner met fin à ta série.
no-room-versus = Tu as déjà { $limit } parties en cours avec des membres, le maximum. La plus calme est contre { $rival }, après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. L’abandonner compte comme une défaite.
no-room-local = Tu as déjà une partie à deux en cours, après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
menu-newcomer = **Tu découvres le Mancala ?** Appuie sur **Apprendre** : sept courtes leçons, en moins de cinq minutes.
menu-after-lessons = **Tu connais les règles.** Appuie sur **Coach** pour une première partie, avec des indices.
menu-challenge = Contre qui veux-tu jouer ?
menu-pick-member = Choisis un membre
game-your-turn = à toi
game-their-turn = à l’adversaire
history-title = { $you ->
    [yes] Tes parties
   *[no] Parties : { $name }
}
history-between = Ton bilan contre { $name } ici : { $tally }
history-empty = Il n’y a encore aucune partie terminée.
history-how = Appuie sur un numéro pour analyser cette partie.
history-public-only = Voici les parties publiques de ce serveur. Appuie sur un numéro pour en analyser une.

## Leaderboards

leaderboard-today = Le duel d’aujourd’hui · { $date }
leaderboard-yesterday = Le duel d’hier · { $date }
leaderboard-streaks = Séries du Duel du jour
leaderboard-rating = Cotes
leaderboard-today-empty = Personne ne l’a encore terminé ici. Ouvre le bal !
leaderboard-yesterday-empty = Personne n’y a joué ici. Celui d’aujourd’hui est à prendre !
leaderboard-streaks-empty = Aucune série en cours ici. Gagne le duel du jour pour en lancer une !
leaderboard-ladder-empty = Personne n’a encore battu l’ordinateur ici. Pousse t’attend !
leaderboard-rating-empty = Aucune partie classée n’a encore été jouée ici. Défie quelqu’un !
leaderboard-own-rank = { $you ->
    [yes] Tu es au { $place } rang sur { $players }
   *[no] { $name } est au { $place } rang sur { $players }
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } personne.
       *[other] { $players } personnes.
    } Tu ne figures pas dans ce classement.
   *[no] { $players ->
        [one] { $players } personne.
       *[other] { $players } personnes.
    } { $name } ne figure pas dans ce classement.
}
leaderboard-next-duel = Prochain duel { $when }
leaderboard-other-views = Voir un autre classement
leaderboard-ladder-key = Par plus haut niveau battu, puis record contre lui, puis victoires.
leaderboard-rating-key = Victoires–défaites–nuls. Un ? signale une cote encore provisoire.
feat-won = victoire avec { $stones }
feat-won-with-undo = victoire avec { $stones } (coup défait)
feat-tied = nul avec { $stones }
feat-lost = défaite avec { $stones }
feat-resigned = abandon avec { $stones }
feat-streak = { $days ->
    [one] { $days } jour (record { $best })
   *[other] { $days } jours (record { $best })
}
feat-ladder = { $level } ×{ $wins }, record { $best }
leaderboard-puzzles-empty = Personne ici n’a encore de cote aux problèmes. Il en faut cinq !
leaderboard-puzzles-key = Un ? signale une cote encore provisoire.
feat-puzzles = { $rating } (meilleure série { $run })
leaderboard-month = Les duels du mois · { $month }
leaderboard-month-empty = Personne n’a fini de duel ici ce mois-ci. Ouvre le bal !
leaderboard-month-key = On additionne les graines de chaque duel joué jusqu’au bout sans défaire de coup.
leaderboard-champions = Palmarès
leaderboard-champions-empty = Personne n’a encore gagné de tournoi ici. `/mancala tournament` montre le prochain.
leaderboard-last-month-empty = Personne ici n’a fini de duel le mois dernier.
leaderboard-also-tied = { $players ->
    [one] { $players } autre personne partage le { $place } rang.
   *[other] { $players } autres personnes partagent le { $place } rang.
}
feat-month = { $duels ->
    [one] { $stones } en { $duels } duel
   *[other] { $stones } en { $duels } duels
}

## Reviews

review-title = Analyse
replay-title = Rediffusion
review-working = Je calcule. L’analyse s’affichera ici en moins de 20 secondes.
review-earlier-game = Ton dernier duel pourra être analysé { $when } : voici donc une partie antérieure.
review-finest = { $you ->
    [yes] **Meilleur coup : le numéro { $number }.** Tu as trouvé { $pit }, et aucun trou ne valait mieux.
   *[no] **Meilleur coup : le numéro { $number }.** { $name } a trouvé { $pit }, et aucun trou ne valait mieux.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] La courbe montre la meilleure avance encore possible pour toi contre les vraies réponses de Malin.
       *[no] La courbe montre ton avance si les deux camps jouent au mieux.
    }
   *[no] { $duel ->
        [yes] La courbe montre la meilleure avance encore possible pour { $name } contre les vraies réponses de Malin.
       *[no] La courbe montre l’avance pour { $name } si les deux camps jouent au mieux.
    }
}
review-has-estimates = Les pointillés sont des estimations, que j’essaierai de prouver plus tard.
review-estimate = C’est une estimation.
review-step = Coup { $number } sur { $count }
review-best-move = **Aucun trou ne valait mieux.**
review-slip = { $stones ->
    [one] **Une imprécision : elle a coûté { $stones } graine.**
   *[other] **Une imprécision : elle a coûté { $stones } graines.**
}
review-mistake = { $won ->
    [yes] **Une erreur : elle a coûté la victoire.**
   *[no] **Une erreur : elle a coûté l’égalité.**
}
review-no-choice = Aucun autre trou ne pouvait être semé.
review-decided = Un grenier contenait déjà plus de la moitié, donc ce coup n’est pas noté.
review-accuracy = { $you ->
    [yes] Ta précision : { $percent } % ({ $best } sur { $made }).
   *[no] Précision de { $name } : { $percent } % ({ $best } sur { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Pire erreur : le coup { $number }, qui a décidé de la partie.**
   *[no] **Pire erreur : le coup { $number }.**
}
review-rivals-mistake = Le coup { $number } a décidé de la partie : { $pit } était une erreur de { $name }.
review-no-mistake = { $you ->
    [yes] **Tu n’as pas fait une seule erreur.** Chaque coup était le meilleur !
   *[no] **Pas une seule erreur pour { $name }.** Chaque coup était le meilleur !
}
review-no-mistake-found = { $you ->
    [yes] **Je n’ai trouvé aucune erreur de ta part.** Bien joué !
   *[no] **Je n’ai trouvé aucune erreur pour { $name }.** Bien joué !
}
review-withheld = Une position d’ici figure aussi dans une de tes parties qui comptent, alors ses valeurs sont masquées jusqu’à la fin de celle-là.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Ton score final après chaque trou : { $worths }
       *[no] Ton score final après chaque trou, avec ≈ pour une estimation : { $worths }
    }
   *[no] { $exact ->
        [yes] Score final pour { $name } après chaque trou : { $worths }
       *[no] Score final pour { $name } après chaque trou, avec ≈ pour une estimation : { $worths }
    }
}
review-worths-coming = Je calcule encore ce que valait chaque trou.
best-line-title = { $you ->
    [yes] Comment tu aurais pu finir à { $score } · étape { $number } sur { $count }
   *[no] Comment { $name } aurait pu finir à { $score } · étape { $number } sur { $count }
}
solution-title = Comment gagner { $score } le duel du { $date } · étape { $number } sur { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Tes stats
   *[no] Stats : { $name }
}
stats-empty = Il n’y a encore aucun résultat.
stats-highest = Plus haut niveau battu : { $level }
stats-level = { $rules ->
    [avalanche] { $level }, en Avalanche : { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 graines) : { $record }
       *[4] { $level } : { $record }
    }
}
stats-members = Contre des membres
stats-members-here = Contre les membres d’ici
stats-rating = { $games ->
    [one] Cote : { $rating }, sur { $games } partie classée
   *[other] Cote : { $rating }, sur { $games } parties classées
}
stats-ratings-elsewhere = Les cotes s’affichent dans chaque serveur.
settings-sound = { $on ->
    [yes] Rappels : activés
   *[no] Rappels : désactivés
}
settings-sound-meaning = Un rappel quand un membre attend ton coup depuis une minute. Dans un terminal, le bip.
settings-text-board = { $on ->
    [yes] Plateau en texte : activé
   *[no] Plateau en texte : désactivé
}
settings-text-board-meaning = La position en phrases avec chaque plateau, pour les lecteurs d’écran.
settings-challenges = { $on ->
    [yes] Défis : activés
   *[no] Défis : désactivés
}
settings-challenges-meaning = Si les membres peuvent te défier nommément.
settings-animate = { $on ->
    [yes] Animation : activée
    [no] Animation : désactivée
   *[auto] Animation : automatique
}
settings-animate-meaning = En automatique, les graines bougent dans les leçons, les solutions et { avalanche }. Activée, dans toutes tes parties en solo.
data-exported = Voici ce que je conserve sur toi. Les heures sont en secondes Unix, et les coups d’une partie sont les lettres de ses trous, dans l’ordre.
data-compressed = Le fichier est gros, il est donc compressé avec gzip.
data-erased = Tes données sont effacées. Si tu rejoues, tu repars de zéro.
data-kept = Rien n’a été effacé.
erase-question = Effacer toutes tes données de Mancala ?
erase-what-goes = Tes noms, réglages, parties, leçons, problèmes, niveaux, records, séries, cotes et titres disparaissent pour de bon, sur tous les serveurs. Tes parties en cours sont abandonnées, et tu quittes tout tournoi.
erase-what-stays = Tes adversaires gardent leurs résultats. Je ne garde que : un masquage ou une exclusion décidés par les admins ; une trace de chaque duel tenté dont la date est encore ouverte ; le fait que tu portes un rôle de champion ; ta sortie d’un tournoi, jusqu’à sa fin ; et, pendant 30 jours, la date de l’effacement, tes adversaires en partie classée et les points échangés.
stats-puzzles = Tentés : { $tried } · Meilleure série : { $run }
stats-puzzle-rating = Cote : { $rating }
stats-duels = Joués : { $played } · Gagnés : { $won }
stats-stars = Étoiles : { $stars }
stats-four-weeks = Les quatre dernières semaines, jusqu’à aujourd’hui : 🟩 gagné, 🟨 joué.
stats-coach = Force : { $strength } sur 10
stats-titles = Tournois gagnés : { $titles }
settings-language = Langue : { $language }
settings-language-auto = Langue : automatique
settings-language-meaning = Elle vaut pour tes messages privés et tes parties en solo. Change-la avec `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } n’a ici aucune partie à annuler avec d’autres membres.
    [one] J’ai annulé { $games } partie jouée par { $name }, sans résultat.
   *[other] J’ai annulé { $games } parties jouées par { $name }, sans résultat.
}
admin-left-own = { $games ->
    [one] J’ai laissé { $games } partie contre toi : les admins ne peuvent pas annuler les leurs.
   *[other] J’ai laissé { $games } parties contre toi : les admins ne peuvent pas annuler les leurs.
}
admin-hidden = { $name } n’apparaît plus dans les classements de ce serveur, et peut toujours jouer.
admin-already-hidden = { $name } n’apparaissait déjà plus dans les classements de ce serveur.
admin-unhidden = { $name } est de retour dans les classements de ce serveur.
admin-not-hidden = { $name } ne faisait l’objet d’aucun masquage.
setup-title = Mancala sur ce serveur
setup-saved = Enregistré.
setup-card-delayed = **Enregistré.** Discord est surchargé ou en panne, je publierai donc mon premier message dans { $channel } dès que possible.
setup-cannot-post = **Je ne peux pas écrire dans { $channel }, le salon du bilan ne change donc pas.** Donne-m’y Voir le salon et Envoyer des messages (dans un fil, Envoyer des messages dans les fils), puis réessaie.
setup-zone = Fuseau horaire : `{ $zone }`, où il est { $time }. Le jour change { $when }.
setup-no-summer-time = Un décalage fixe ne suit pas l’heure d’été. Si vous changez d’heure, indique plutôt une ville.
setup-cut-short = Ce changement écourte le { $date }. Les personnes qui ont gagné ici la veille peuvent le manquer sans perdre leur série.
setup-daily-card = Bilan du jour : dans { $channel }, à { $time } (`post-hour`). Le prochain paraît { $when }.
setup-daily-card-rests = Bilan du jour : dans { $channel }. Il est en pause jusqu’à ce que quelqu’un rejoue un duel.
setup-daily-card-off = Bilan du jour : désactivé. Il montre le duel du jour et un classement qui suit les résultats.
setup-pick-channel = Choisis un salon pour le bilan du jour
setup-post-channel-gone = Le bilan du jour s’est arrêté, car son salon a été supprimé.
setup-post-no-access = Le bilan du jour s’est arrêté, car je ne vois plus { $channel }. Laisse-moi le voir, puis règle de nouveau `daily-channel`.
setup-post-refused = Discord a refusé le dernier bilan dans { $channel }. Il m’y faut Voir le salon et Envoyer des messages.
setup-card-gone = Le dernier bilan dans { $channel } a été supprimé, ou son fil archivé, donc je ne le mets plus à jour. Le prochain paraîtra comme d’habitude, ou appuie sur **Publier ici** dans `/mancala-admin setup`.
setup-limit-channels = Pour me limiter à certains salons, passe par Paramètres du serveur › Intégrations.
check-all-granted = J’ai toutes les permissions nécessaires dans ce salon.
check-missing = Dans ce salon, il me manque **{ $permissions }**.
check-cure = Accorde-les à mon rôle, ou dans Modifier le salon › Permissions. D’ici là on peut jouer, mais les images, les rappels ou le bilan du jour risquent de manquer.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
admin-forfeited = Sa partie de tournoi est perdue par forfait.
admin-banned = { $name } n’a plus accès aux défis, tournois et classements de ce serveur.
admin-already-banned = { $name } n’y avait déjà plus accès.
admin-unbanned = L’exclusion de { $name } est levée.
admin-not-banned = { $name } ne faisait l’objet d’aucune exclusion.
admin-removed = { $name } ne participe plus à ses tournois ici, et pourra s’inscrire aux suivants.
admin-not-entered = { $name } ne participe à aucun tournoi ici.
admin-withdrew-too = Tu jouais dans le même tournoi, donc tu en sors aussi.
admin-titles-passed = Ses titres des 30 derniers jours passent à la personne suivante qui y a gagné une partie.
admin-refunded = { $members ->
    [0] Personne n’avait de points à récupérer. Un remboursement couvre 30 jours, n’a lieu qu’une fois et ne t’inclut pas.
    [one] J’ai rendu ses points de cote à { $members } membre : { $points } en tout.
   *[other] J’ai rendu leurs points de cote à { $members } membres : { $points } en tout.
}
setup-quiet = { $on ->
    [yes] Mode discret : activé. Les parties en solo, classements et rediffusions sont privés.
   *[no] Mode discret : désactivé. Règle `quiet` pour rendre privés les parties en solo, classements et rediffusions.
}
setup-role = Rôle de champion : { $role }. Il revient à qui gagne chaque tournoi.
setup-role-none = Rôle de champion : aucun. Règle `champion-role` pour en donner un à qui gagne chaque tournoi.
setup-ping-role = Rôle à prévenir : { $role }. Tout le monde peut le prendre avec **Me prévenir**, et avec lui les salons qu’il ouvre.
setup-ping-role-none = Rôle à prévenir : aucun. Règle `ping-role` pour que les membres puissent suivre le bilan du jour et les tournois.
setup-cannot-ping = **Discord ne me laisse pas mentionner ce rôle.** Permets à tout le monde de le mentionner, dans Paramètres du serveur › Rôles.
setup-how-to-clear = Pour remettre un réglage à zéro, choisis-le sous `clear`.
role-failed = **Je n’ai pas pu transmettre le rôle de champion.** Le résultat reste acquis.
role-refused = **Je ne peux pas utiliser ce rôle, donc rien n’a changé.**
role-gone = Le rôle a été supprimé. Choisis-en un autre avec `/mancala-admin setup`.
role-automatic = Ce rôle est celui de tout le monde, ou d’une appli. Crées-en un autre.
role-powerful = Ce rôle donne un pouvoir que les autres membres n’ont pas, comme modérer ou mentionner tout le monde. Retire-lui cette permission, ou choisis-en un autre.
role-beyond-admin = Tu ne pourrais pas donner ce rôle à la main : il faut Gérer les rôles, et un rôle à toi placé au-dessus. Demande à quelqu’un qui le peut.
role-beyond-bot = Il me faut Gérer les rôles, et mon rôle au-dessus de celui-là. Les deux se règlent dans Paramètres du serveur › Rôles.
role-member-gone = La personne qui a gagné a quitté le serveur.
role-needs-two-factor = Ce serveur exige l’authentification à deux facteurs pour gérer les rôles. La personne qui m’héberge doit l’activer sur son compte Discord.
role-not-answered = Discord a échoué ou refusé. Les admins peuvent réessayer plus tard, ou donner le rôle à la main.
activity-title = Activité de Mancala sur ce serveur
activity-counts = { $days ->
    [1] Dernières 24 h
    [7] 7 derniers jours
   *[30] 30 derniers jours
} · Personnes : { $players } · Parties : { $games } · Duels : { $duels } · Problèmes : { $puzzles }
activity-hidden = Hors classements : { $name }
activity-banned = Exclusion : { $name }
activity-given = { $when }, par { $admin }
activity-sanctions = Exclusions : { $banned } · Hors classements : { $hidden }
activity-no-sanctions = Il n’y a ni exclusion ni masquage.
activity-pings-refused = Discord refuse mes rappels dans { $channels }. Il m’y faut Voir le salon et Envoyer des messages.
activity-boards-refused = Les plateaux du dernier tournoi n’ont pas pu être publiés dans { $channel }. Lances-y `/mancala-admin check`.
activity-nothing-fails = Aucune publication n’échoue.
check-optional-threads = Facultatif : avec Créer des fils publics, je range les parties d’un tournoi dans un fil.
check-optional-thread-messages = Facultatif : avec « Envoyer des messages dans les fils », je peux publier les parties d’un tournoi dans son fil.
check-optional-roles = Facultatif : avec Gérer les rôles, je peux donner un rôle à qui gagne un tournoi.
setup-language = Langue : { $language }. C’est celle des plateaux partagés, des rappels et des annonces.
setup-language-auto = Langue : { $language }, d’après Discord pour ce serveur. Règle `language` pour en choisir une autre pour les plateaux partagés, les rappels et les annonces.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Pour toi, au mieux, { $best } finit à { $high } ; { $other } finit à { $low }.
   *[no] Pour { $name }, au mieux, { $best } finit à { $high } ; { $other } finit à { $low }.
}
reason-scores-duel = Contre les vraies réponses de { $rival }, { $best } finit au mieux à { $high } ; { $other } finit à { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Tu pourrais semer { $pits } et engranger { $stones } graines, en capturant le trou { $at } chez { $rival }.
       *[no] Tu pourrais semer { $pits } et ajouter { $stones } à ton grenier en un tour.
    }
    [rival] { $captures ->
        [yes] { $name } pourrait semer { $pits } et engranger { $stones } graines, en capturant ton trou { $at }.
       *[no] { $name } pourrait semer { $pits } et ajouter { $stones } à son grenier en un tour.
    }
   *[neither] { $captures ->
        [yes] { $name } pourrait semer { $pits } et engranger { $stones } graines, en capturant le trou { $at } chez { $rival }.
       *[no] { $name } pourrait semer { $pits } et ajouter { $stones } à son grenier en un tour.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Si tu semais { $own }, { $rival } pourrait semer { $pits } et engranger { $stones } graines, en capturant ton trou { $at }.
       *[no] Si tu semais { $own }, { $rival } pourrait semer { $pits } et ajouter { $stones } à son grenier.
    }
    [rival] { $captures ->
        [yes] Si { $name } semait { $own }, tu pourrais semer { $pits } et engranger { $stones } graines, en capturant le trou { $at } chez { $name }.
       *[no] Si { $name } semait { $own }, tu pourrais semer { $pits } et ajouter { $stones } à ton grenier.
    }
   *[neither] { $captures ->
        [yes] Si { $name } semait { $own }, { $rival } pourrait semer { $pits } et engranger { $stones } graines, en capturant le trou { $at } chez { $name }.
       *[no] Si { $name } semait { $own }, { $rival } pourrait semer { $pits } et ajouter { $stones } à son grenier.
    }
}
reason-sweep = { $you ->
    [mover] Si tu semais { $own }, la partie pourrait finir juste après sur une rafle, et { $sweeper } ajouterait { $stones } à son grenier.
    [sweeper] Si { $name } semait { $own }, la partie pourrait finir juste après sur une rafle, et tu ajouterais { $stones } à ton grenier.
    [both] Si tu semais { $own }, la partie pourrait finir juste après sur une rafle, et tu ajouterais { $stones } à ton grenier.
   *[neither] Si { $name } semait { $own }, la partie pourrait finir juste après sur une rafle, et { $sweeper } ajouterait { $stones } à son grenier.
}
reason-captures = { $you ->
    [yes] En jouant jusqu’au bout, les captures comptent le plus : tu en captures { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
   *[no] En jouant jusqu’au bout, les captures comptent le plus : { $name } en capture { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
}
reason-sown = { $you ->
    [yes] En jouant jusqu’au bout, atteindre le grenier compte le plus : tu y en sèmes { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
   *[no] En jouant jusqu’au bout, atteindre le grenier compte le plus : { $name } y en sème { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
}
reason-swept = { $you ->
    [yes] En jouant jusqu’au bout, garder des graines pour la rafle compte le plus : tu en rafles { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
   *[no] En jouant jusqu’au bout, garder des graines pour la rafle compte le plus : { $name } en rafle { $more } après le trou { $first }, mais { $fewer } après le trou { $second }.
}
reason-free-turn = Le trou { $pit } finit dans le grenier, ce qui donne un tour bonus.
reason-best-captures = Le trou { $pit } finit dans le trou vide { $at }, et en capture { $stones }.
reason-later-capture = { $you ->
    [yes] Avec le meilleur jeu après le trou { $first }, tu en capturerais plus tard { $stones } au trou { $at }.
   *[no] Avec le meilleur jeu après le trou { $first }, { $name } en capturerait plus tard { $stones } au trou { $at }.
}
reason-gives = Le trou { $other } en sème { $stones } de plus dans l’autre rangée que le trou { $best }.

## Lessons

lesson-title = Leçon { $number } sur { $count } · { $title }
lesson-sign = ↻ donne un tour bonus.
lesson-sowing = Semer
    .idea = Tu joues Violet ● : la rangée violette et son grand grenier sont à toi, et le grenier le plus plein gagne. Choisis un trou, et ses graines tombent une à une dans les suivants, en sens antihoraire.
    .goal = Sème un trou dont les graines atteignent ton grenier.
    .passed = Une graine dans ton grenier est à toi pour de bon. Celles qui restent continuent dans la rangée de Bleu.
    .failed = Ces graines se sont épuisées avant ton grenier. Choisis un trou plus proche.
lesson-free-turn = Le tour bonus
    .idea = Si ta dernière graine tombe dans ton grenier, tu rejoues. Pour cela, il faut 1 graine en F, 2 en E, et ainsi de suite jusqu’à 6 en A.
    .goal = Gagne un tour bonus.
    .passed = La dernière graine est tombée dans ton grenier, c’est donc encore à toi.
    .failed = La dernière graine n’est pas tombée dans ton grenier. Cherche le trou qui a autant de graines que de pas à faire.
lesson-chain = Un enchaînement
    .idea = Un tour bonus peut en suivre un autre. L’ordre compte, car chaque coup ajoute des graines aux trous qu’il traverse.
    .goal = Gagne trois tours bonus d’affilée.
    .passed = Trois graines engrangées, et c’est toujours à toi. En partant du plus près du grenier, les autres trous ne bougent pas.
    .failed = Trois d’affilée, ce n’est plus possible. Commence par le tour bonus le plus proche de ton grenier, pour ne pas gâcher les autres.
lesson-capture = Une capture
    .idea = Si ta dernière graine tombe dans un de tes trous vides, tu l’engranges avec toutes celles du trou d’en face.
    .goal = Capture les graines du trou D de Bleu.
    .passed = Les captures remplissent ton grenier le plus vite. Il faut toutefois des graines en face.
    .failed = La dernière graine doit tomber dans ton trou vide D. Compte à rebours : quel trou en a juste assez ?
lesson-guard = Protéger un trou
    .idea = Bleu ◆ sème de F vers A, et capture aussi. Les 2 graines de son D finiraient dans son B vide, en face de tes 8.
    .goal = Sauve tes 8 graines.
    .passed = Il n’y avait plus rien à prendre. Avant chaque coup, regarde tes trous qui font face à un trou vide.
    .failed = Bleu les a prises. Sors les graines de B avant.
lesson-lap = Un tour complet
    .idea = Un gros tas fait tout le tour, en sautant le grenier de Bleu. Après 13 graines, il revient dans le trou qu’il vient de vider.
    .goal = Capture grâce à un tour complet.
    .passed = Avec exactement 13 graines, on capture toujours, car le tour lui-même en dépose une en face.
    .failed = Cela n’a pas fait le tour. Trouve le trou de 13 graines.
lesson-sweep = La rafle
    .idea = La partie finit dès qu’une rangée est vide, et l’autre camp engrange tout ce qui reste dans la sienne. Bleu n’a plus qu’une graine.
    .goal = Gagne en ne donnant plus de graines à Bleu.
    .passed = Bleu n’avait plus rien, tu as donc raflé toute ta rangée. En fin de partie, garde tes graines de ton côté.
    .failed = Tu as semé une graine chez Bleu, la partie continue donc. Choisis un trou dont les graines restent toutes de ton côté.
lesson-avalanche = Avalanche
    .idea = Si ta dernière graine tombe dans un trou qui en contient, de l’une ou l’autre rangée, tu les prends toutes et sèmes encore. Rien ne se capture.
    .goal = Déclenche une avalanche qui finit dans ton grenier.
    .passed = Elle a fini dans ton grenier, donc tu rejoues. Avalanche se gagne par de longs tours.
    .failed = Cela a fini dans un trou vide, donc ton tour est terminé. Trouve un trou dont la dernière graine tombe parmi d’autres.
lesson-all-passed = { $duel ->
    [yes] **Voilà toutes les règles.** Ton Duel du jour t’attend.
   *[no] **Voilà toutes les règles.** Le coach jouera gentiment contre toi, et te donnera des indices.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ donne un tour bonus, et ✖ capture.
}
coach-turned = Le plateau est retourné pour que tu joues Violet : A et F ont échangé leurs places.
coach-hint-coming = Je cherche un indice.
coach-hint = { $exact ->
    [yes] Le mieux est { $pits }.
   *[no] { $pits } semble le mieux, mais c’est une estimation.
}
coach-threw-away-win = { $pit } a laissé filer une victoire.
coach-stronger = { $best } était plus fort.
coach-praise = Bien vu ! { $pit } était le meilleur trou, et difficile à voir.
coach-next-strength = La prochaine fois, je jouerai en force { $strength }.
coach-stays-after-help = Tu as eu un peu d’aide, je reste donc en force { $strength }.

## Puzzles

puzzle-title = Problème { $id }
puzzle-unrated = non classé
puzzle-task = Violet joue et gagne.
puzzle-shared = { $name } a partagé ce problème. Sauras-tu le résoudre ?
puzzle-aim = Un seul trou gagne. Un indice compte comme un échec.
puzzle-go-on = C’est ça. Continue.
puzzle-hint = Sème { $pit }.
puzzle-solved = **Résolu !** Tu en as engrangé { $stones }, soit plus de la moitié.
puzzle-solved-mid-game = **Résolu !** Tu as engrangé ici { $stones } graines de plus que Bleu, et tu gagnes en jouant au mieux.
puzzle-failed = { $pit } ne gagne pas.
puzzle-why-allows = Cela laisse Bleu ajouter { $stones } à son grenier.
puzzle-why-earns = Un autre trou en engrange { $stones } tout de suite.
puzzle-why-ends = Un autre trou mène à la fin de la partie, et en engrange { $stones } avec la rafle.
puzzle-why-captures = { $side ->
    [purple] Cela manque des captures : en jouant jusqu’au bout, tu en captures { $worse }, contre { $better } avec le bon trou.
   *[navy] Cela expose des graines : en jouant jusqu’au bout, Bleu en capture { $worse }, contre { $better } avec le bon trou.
}
puzzle-why-sown = { $side ->
    [purple] Moins de tes coups atteignent ton grenier : jusqu’à la fin, il en reçoit { $worse }, contre { $better } avec le bon trou.
   *[navy] Plus de coups de Bleu atteignent son grenier : jusqu’à la fin, il en reçoit { $worse }, contre { $better } avec le bon trou.
}
puzzle-why-swept = { $side ->
    [purple] Cela garde trop peu de graines : à la fin, tu en rafles { $worse }, contre { $better } avec le bon trou.
   *[navy] Cela laisse Bleu garder des graines : à la fin, Bleu en rafle { $worse }, contre { $better } avec le bon trou.
}
puzzle-best-play = Au mieux, tu finis à { $score }, en commençant ainsi :
puzzle-solution = Voici la solution :
puzzle-idea-chain = L’idée était un enchaînement : des tours bonus dans le bon ordre.
puzzle-idea-capture = L’idée était une capture.
puzzle-idea-defence = L’idée était la défense : d’abord empêcher la capture de Bleu.
puzzle-idea-endgame = L’idée était la finale : compter ce que chaque camp peut encore engranger.
puzzle-rating = Cote aux problèmes : { $rating } · Série : { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Arène de Mancala
   *[knockout] Coupe de Mancala
}
tournament-rules = { $format ->
    [arena] Une arène : rejoins-la quand tu veux, et joue autant de parties que tu veux. Une victoire vaut 2 points, un nul 1.
   *[knockout] Une coupe : il faut gagner pour continuer, jusqu’à ce qu’il ne reste qu’une personne.
}
tournament-terms = Les parties sont classées, à départ équilibré et sans défaire de coup.
tournament-weekly = Il a lieu chaque semaine.
tournament-starts = Début le { $date }, { $when }.
tournament-starts-and-lasts = Début le { $date }, { $when }, pour { $minutes } min.
tournament-check-in-later = Le pointage ouvre { $minutes } minutes avant, et je vous ferai signe.
tournament-check-in-count = Le pointage est ouvert. Présences : { $ready } sur { $entrants }
tournament-check-in = Début { $when }. { $format ->
    [arena] Appuie sur **Je suis là**, et je te trouverai un adversaire.
   *[knockout] Appuie sur **Je suis là**, ou il commencera sans toi.
}
tournament-round = En cours : { $round }
tournament-final = La finale a commencé ! { $pairing } : { $board }
tournament-arena-running = C’est en cours, et les dernières parties commencent { $when }.
tournament-arena-closing = Le temps est écoulé, et les dernières parties se jouent.
tournament-knockout-running = C’est en cours. **Tableau** montre les rencontres.
tournament-games-in = Les parties sont dans { $channel }.
tournament-no-entrants = Il n’y a encore aucune inscription.
tournament-entrants = En lice ({ $count }) : { $names }
tournament-counts = En lice : { $entrants } · Parties en cours : { $playing } · Terminées : { $finished }
tournament-champion = Victoire : { $name }
tournament-second = Deuxième : { $name }
tournament-third = Troisième : { $name }
tournament-congratulations = Bravo, { $player } !
tournament-off-by = { $name } a annulé ce tournoi.
tournament-off-by-admin = Les admins ont annulé ce tournoi.
tournament-off-cannot-post = Ce tournoi a été annulé, car je n’ai pas pu publier ses plateaux pendant dix minutes. `/mancala-admin check` indique ce qui me manque.
tournament-off-too-few = Ce tournoi a été annulé, faute d’au moins deux personnes présentes.
tournament-off-nobody-scored = Ce tournoi reste sans titre, car personne n’a marqué.
tournament-off-winner-absent = Ce tournoi reste sans titre, car la personne en tête n’est venue à aucun plateau.
tournament-off-nobody-left = Le titre n’est pas attribué, car il ne restait personne pour le gagner.
tournament-announced = Le tournoi est annoncé pour le { $date }, et se déroulera tout seul : { $link }
tournament-card-delayed = Le tournoi est créé. Discord est surchargé ou en panne, je publierai donc sa fiche dès que possible.
tournament-cannot-post = **Je ne peux pas écrire dans { $channel }, il n’y a donc pas de tournoi.** Donne-moi ici Voir le salon et Envoyer des messages (dans un fil, Envoyer des messages dans les fils), puis réessaie.
tournament-entered = Tu es en lice ! Début { $when }, et je te ferai signe avec ton plateau.
tournament-entered-early = Tu es en lice ! Début { $when }. Je te ferai signe { $minutes } minutes avant, et tu devras appuyer sur **Je suis là**.
tournament-ready = Tu es dans la file. Je te ferai signe avec ton plateau dès qu’il y aura un adversaire.
tournament-ready-lapses = Si personne ne vient d’ici { $minutes } minutes, inutile d’attendre : je te ferai signe une fois quand quelqu’un arrivera.
tournament-readiness-expired = Personne n’est venu en { $minutes } minutes, donc tu n’es plus en attente. Je te ferai signe une fois si quelqu’un arrive.
tournament-rival-waits = Quelqu’un attend. Appuie sur **Partie suivante** pour jouer.
tournament-nobody-left = Tu as joué toutes tes parties avec les personnes présentes. Si quelqu’un arrive, vous pourrez jouer.
tournament-waiting = Tu participes, mais tu n’as pas de partie pour l’instant. **Tableau** montre les rencontres.
tournament-knocked-out = Ta coupe est terminée. **Tableau** montre la suite.
tournament-playing = Tu as d’abord une partie à jouer. `/mancala board` te la ramène.
tournament-playing-at = Tu as d’abord une partie à jouer : { $link }
tournament-left = Ton inscription est retirée. Tu peux revenir avant le début.
tournament-left-arena = Tu as quitté l’arène, et tu gardes tes points. **Participer** t’y ramène.
tournament-ask-to-leave = { $format ->
    [arena] **Quitter l’arène ?** Tu perds ta partie en cours par forfait.
   *[knockout] **Quitter la coupe ?** Tu perds ton match par forfait, sans retour possible.
}
tournament-ask-to-call-off = **Annuler { $name } ?** { $weekly ->
    [yes] Ses parties en cours sont annulées, tout le monde est prévenu, et il ne reviendra plus.
   *[no] Ses parties en cours sont annulées, et tout le monde est prévenu.
}
tournament-kept = Rien n’a changé.
tournaments-open = Tournois à venir ou en cours
tournaments-earlier = Tournois précédents
tournament-withdrew = Tu as quitté le tournoi pour de bon. Toute partie en cours est perdue par forfait.
tournament-called-off = Le tournoi est annulé, ainsi que ses parties en cours.
standings-page = Page { $number } sur { $count }
standings-points = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
standings-own = Tu es au { $place } rang.
standings-arena-key = Victoires–défaites–nuls. À égalité, l’avantage va à qui a atteint ses points d’abord.
standings-knockout-key = Le nombre entre parenthèses est la tête de série.
standings-removed = Une personne exclue
bracket-round = { $places ->
    [2] Finale
    [4] Demi-finales
    [8] Quarts de finale
    [16] Huitièmes de finale
   *[other] Tableau de { $places }
}
bracket-won = { $winner } élimine { $loser }
bracket-won-final = { $winner } bat { $loser }
bracket-walkover = { $winner } bat { $loser } par forfait
bracket-both-out = { $one } et { $other } sortent tous les deux
bracket-waits = { $name } attend son adversaire

## Refusals

refusal-onlooker = C’est la partie de quelqu’un d’autre, et ses boutons aussi. Tu peux lancer la tienne.
refusal-not-your-turn = Ce n’est pas ton tour : c’est à { $name }. En attendant, tu peux jouer contre l’ordinateur.
refusal-empty-pit = Le trou { $pit } est vide, il n’y a rien à semer. Choisis { $legal }.
refusal-game-over = Cette partie est finie, donc rien n’a été joué. Lances-en une autre avec `/mancala play`.
refusal-game-gone = Cette partie n’est plus conservée. Lances-en une autre avec `/mancala play`.
refusal-game-damaged = L’enregistrement de cette partie est abîmé, je l’ai donc mise de côté. Préviens la personne qui m’héberge. `/mancala play` en lance une nouvelle.
refusal-elsewhere = Cette partie se joue sur un autre serveur ou dans une autre conversation, joue-la là-bas.
refusal-elsewhere-at = Cette partie se joue sur un autre serveur ou dans une autre conversation, joue-la là-bas : { $link }
refusal-nothing-to-undo = Il n’y a pas encore de coup à défaire.
refusal-not-your-sowing = Tu ne peux demander à reprendre que ton propre coup, et le dernier était celui de ton adversaire.
refusal-undo-already-asked = Il y a une demande de reprise par coup, et celle-ci a déjà servi.
refusal-opponents-question = C’est à ton adversaire de répondre à cette question.
refusal-claim-on-own-turn = C’est à toi de jouer, il n’y a donc rien à réclamer. Seule la personne qui attend le peut.
refusal-claim-too-soon = Ton adversaire a encore du temps. Sans coup de sa part, tu pourras réclamer { $when }.
refusal-clock-stopped = La pendule est arrêtée tant que j’ai du mal à joindre Discord. Personne ne perd de temps.
refusal-out-of-time = Ton temps est écoulé.
refusal-locked = { $count ->
    [1] Le niveau { $level } est verrouillé. Bats { $rivals } dans une partie à quatre graines pour le débloquer : `/mancala play`
   *[other] Le niveau { $level } est verrouillé. Bats { $rivals } dans des parties à quatre graines pour le débloquer : `/mancala play`
}
refusal-no-open-game = Tu n’as aucune partie en cours. Lances-en une avec `/mancala play`.
refusal-no-finished-game = Tu n’as pas encore de partie terminée à analyser. Joues-en une avec `/mancala play`.
refusal-no-such-game = Aucune de tes parties ne porte ce nom. Choisis une des suggestions, ou n’indique pas de partie.
refusal-challenges-need-server = Un défi doit être vu par quelqu’un. Lance-le sur un serveur, ou ajoute-moi à ton compte et lance-le en message privé.
refusal-leaderboards-need-server = Les classements demandent un serveur dont je suis membre.
refusal-admin-needs-server = Les commandes d’administration demandent un serveur dont je suis membre.
refusal-add-me = Les admins peuvent m’ajouter avec { $link }
refusal-still-works-here = Ici, tu peux quand même utiliser `/mancala play`, `/mancala daily` et `/mancala local`.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Pour jouer les deux camps sur un appareil, utilise `/mancala local`.
refusal-challenged-bot = Les bots n’acceptent pas les défis. Pour jouer contre l’ordinateur, utilise `/mancala play`.
refusal-challenges-off = { $name } a désactivé les défis. Utilise `/mancala challenge` sans adversaire, et n’importe qui pourra accepter.
refusal-too-many-challenges = Cela fait trop de défis pour l’instant. Tu pourras en lancer un autre { $when }.
refusal-challenge-accepted = Ce défi a déjà été accepté. Lance le tien avec `/mancala challenge`.
refusal-challenge-declined = Ce défi a été décliné. Lance le tien avec `/mancala challenge`.
refusal-challenge-cancelled = Ce défi a été annulé. Lance le tien avec `/mancala challenge`.
refusal-challenge-lapsed = Ce défi a expiré. Lance le tien avec `/mancala challenge`.
refusal-own-challenge = C’est ton propre défi, à quelqu’un d’autre d’y répondre. **Annuler** le retire.
refusal-not-your-challenge = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec `/mancala challenge`.
refusal-only-challenger-cancels = Seule la personne qui l’a lancé peut l’annuler. Pour lancer le tien, utilise `/mancala challenge`.
refusal-opponent-full = { $name } a déjà { $limit } parties en cours avec des membres. Réessaie quand l’une sera finie.
refusal-opponent-gone = Ton adversaire a quitté Mancala, il n’y aura donc pas de revanche. Trouve quelqu’un avec `/mancala challenge`.
refusal-rematch-began = La revanche a déjà commencé.
refusal-rematch-began-at = La revanche a déjà commencé : { $link }
refusal-not-your-offer = Seule la personne qui a proposé la revanche peut la retirer. Tu peux la laisser expirer.
refusal-forced-private = Ce serveur ne montre mes réponses qu’à toi : personne ne peut donc jouer contre toi ici. Essaie en MP, ou demande à un admin d’autoriser « Utiliser des applications externes ».
refusal-still-playing = Cette partie est encore en cours. Tu pourras l’analyser dès qu’elle sera finie.
refusal-no-moves = Cette partie s’est finie avant le premier coup, il n’y a rien à montrer.
refusal-duel-still-open = Le duel de cette date peut encore être joué. Son analyse et sa rediffusion ouvrent { $when }.
refusal-review-would-help = Tu pourras analyser une partie à deux quand ton duel et tes parties classées seront finis.
refusal-review-queue-full = La file des analyses est pleine. Réessaie dans 20 secondes : ta partie t’attendra.
refusal-unknown-address = Il n’y a rien à cette adresse, donc rien n’a changé.
refusal-line-too-long = Une ligne peut compter { $limit } coups au plus.
refusal-illegal-move = Le coup { $number } de cette ligne est impossible.
refusal-unknown-start = Une analyse doit partir du plateau habituel, d’un départ équilibré ou prouvé, ou d’un problème que tu as tenté.
refusal-not-a-position = Une position, c’est 14 nombres, puis `purple` ou `navy` pour le camp au trait.
refusal-row-empty = { $side ->
    [purple] La rangée de Violet est vide, donc cette partie est déjà finie.
   *[navy] La rangée de Bleu est vide, donc cette partie est déjà finie.
}
refusal-too-many-stones = Cette position a { $stones } graines, et un plateau en contient 48 au plus.
refusal-bot-stats = Les bots n’ont pas de records de Mancala. Choisis un membre, ou n’indique personne pour voir les tiens.
refusal-export-too-large = Même compressées, tes données dépassent { $megabytes } Mo, plus que n’accepte Discord. La personne qui m’héberge peut les exporter pour toi.
refusal-not-admin = Il faut la permission Gérer le serveur, donc rien n’a changé. Demande aux admins.
refusal-unknown-zone = Je ne sais pas quel fuseau est « { $typed } », donc rien n’a changé. Voulais-tu dire { $nearest } ?
refusal-unknown-place = Je ne connais pas « { $typed } », donc rien n’a changé. Essaie ton pays, ou `UTC+2`.
refusal-not-organiser = Il faut la permission Gérer le serveur ou Gérer les événements, donc rien n’a changé. Demande aux admins.
refusal-post-hour = Donne pour `post-hour` une heure de 1 à 23. Les duels de la veille ferment à 1 h.
refusal-same-role = `ping-role` et `champion-role` doivent différer, sinon tout le monde pourrait prendre celui de champion. Rien n’a changé.
refusal-no-ping-role = Ce serveur n’a plus de rôle à prévenir. Les admins peuvent en choisir un avec `/mancala-admin setup`.
refusal-cancel-own-games = Les admins ne peuvent pas annuler leurs propres parties. Abandonne-les, ou demande au reste de l’équipe.
refusal-unknown-button = Je ne reconnais pas ce bouton, donc rien n’a changé. `/mancala board` ramène une partie en cours, et `/mancala menu` a tout le reste.
refusal-unknown-command = Je ne reconnais pas cette commande ou l’une de ses options. Recharge Discord pour avoir les dernières, ou essaie `/mancala menu`.
refusal-flooding = Tu vas trop vite, j’ai donc ignoré cette demande. Réessaie dans { $seconds } s.
refusal-one-at-a-time = Je travaille encore sur ta demande précédente, j’ai donc ignoré celle-ci. Réessaie quand elle sera arrivée.
refusal-busy = J’ai trop à faire en ce moment, donc rien n’a été joué. Ta partie est en sécurité : réessaie dans quelques secondes.
refusal-restarting = Je redémarre, donc rien n’a été joué. Ta partie est en sécurité : réessaie dans une minute.
refusal-disk-full = Je n’ai pas pu enregistrer, car mon disque est plein. Ta partie n’a pas bougé. Préviens la personne qui m’héberge, puis réessaie.
refusal-database-locked = Je n’ai pas pu enregistrer, car ma base de données est verrouillée. Ta partie n’a pas bougé : réessaie dans un instant.
refusal-database-broken = Je n’ai pas pu utiliser ma base de données, donc rien n’a changé. Préviens la personne qui m’héberge : la cause est dans mon journal.
refusal-not-shown = Discord n’a pas voulu afficher ma réponse ici ; AutoMod ou une permission manquante peuvent en être la cause. Ton coup est enregistré, et `/mancala board` republie la partie.
refusal-bug = Quelque chose a mal tourné chez moi, et c’est noté. Ta partie est en sécurité : `/mancala board` montre où elle en est.
refusal-history-needs-server = Les parties d’un autre membre ne sont visibles que sur le serveur où elles ont été jouées.
refusal-tournaments-need-server = Les tournois demandent un serveur dont je suis membre.
refusal-banned = Les admins t’ont retiré l’accès aux défis et tournois de ce serveur. Tu peux toujours jouer contre l’ordinateur, ou leur demander de lever l’exclusion.
refusal-avalanche-needs-four = Avalanche a 48 graines, car ses départs ne sont prouvés que pour elles. Omets `stones`.
refusal-avalanche-needs-fair = Depuis le départ classique, Avalanche se gagne au premier tour, donc les niveaux ne le jouent pas. Omets `start`.
refusal-rival-banned = { $name } n’a plus accès aux parties entre membres ici. Trouve quelqu’un d’autre avec `/mancala challenge`.
refusal-fair-needs-four = Un départ équilibré demande quatre graines. Retire l’une des deux options.
refusal-sage-needs-classic = Oracle est imbattable avec un départ équilibré. Retire `start`, ou choisis un autre niveau.
refusal-duel-already-shared = Tu as déjà partagé ce duel ici.
refusal-puzzle-already-shared = Tu peux partager un problème par jour, et le prochain { $when }.
refusal-unknown-puzzle = Ce problème n’existe pas. Les numéros vont de 1 à { $last }.
refusal-id-and-idea = Indique `id` ou `idea`, pas les deux.
refusal-ban-self = Tu ne peux pas t’exclure toi-même. Choisis un autre membre.
refusal-lift-own = Tu ne peux pas lever ta propre sanction. Demande à d’autres admins.
refusal-sanctioned-bot = Les bots ne jouent jamais ici. Choisis un membre.
refusal-reason-too-long = Un motif fait { $most } caractères au plus, donc rien n’a changé. Donnes-en un plus court.
refusal-no-tournament = Il n’y a pas de tournoi ici. Les admins peuvent en organiser un avec `/mancala-admin tournament`.
refusal-too-many-tournaments = Ce serveur a déjà { $most } tournois. Laisses-en un finir, ou annules-en un depuis `/mancala tournament`.
refusal-starts-and-at = Donne `starts` ou `at`, mais pas les deux.
refusal-time-unreadable = Je ne comprends pas cette heure.
refusal-time-day-or-month = Dans cette date, je ne distingue pas le jour du mois.
refusal-time-morning-or-evening = Cette heure peut être le matin ou le soir, alors ajoute `am` ou `pm`.
refusal-time-no-time = Il manque l’heure pour ce jour.
refusal-time-which-zone = Plusieurs fuseaux portent ce nom, alors donne une ville ou un décalage comme `UTC-6`.
refusal-time-skipped = Cette heure n’existe pas, car on avance alors les horloges.
refusal-time-repeated = Cette heure revient deux fois, car on recule alors les horloges.
refusal-time-past = Cette heure est déjà passée.
refusal-time-too-far = C’est dans plus de { $days } jours.
refusal-time-example = Donne `at` comme `samedi 20:00` ou { $example }. Je le lis dans le fuseau { $zone }.
refusal-start-out-of-range = Indique `starts` en minutes, de 1 à { $most }, soit une semaine.
refusal-length-out-of-range = Indique `length` en minutes, de 1 à { $most }, soit une semaine.
refusal-knockout-has-no-length = Une coupe dure jusqu’à ce que quelqu’un la gagne, n’indique donc pas `length`.
refusal-name-has-markup = Le nom d’un tournoi est du texte simple. Redonne-le sans mention, lien ni mise en forme.
refusal-name-too-long = Le nom d’un tournoi fait { $most } caractères au plus. Donnes-en un plus court.
refusal-note-too-long = Une note fait { $most } caractères au plus. Donnes-en une plus courte.
refusal-tournament-over = Ce tournoi est terminé. `/mancala tournament` montre le plus récent.
refusal-too-late = { $format ->
    [arena] Le temps de cette arène est écoulé, plus aucune partie ne commence. **Tableau** montre comment elle finit.
   *[knockout] Cette coupe a commencé, les inscriptions sont closes. Tu peux la suivre sous **Tableau**.
}
refusal-tournament-full = Ce tournoi est complet, avec { $most } inscriptions. Tu peux le suivre sous **Tableau**.
refusal-not-entered = Tu ne participes pas à ce tournoi. `/mancala tournament` montre comment le rejoindre.
refusal-withdrawn = Tu es hors de ce tournoi pour de bon. Tu pourras participer au prochain.
refusal-board-on-its-way = Je vais publier le plateau de cette partie, et je te ferai signe. Son chrono n’a pas démarré.

## Help

help-rules-title = Comment jouer au Mancala (Kalah)
help-rules =
    Violet ● et Bleu ◆ ont chacun une rangée et un grenier. Violet commence et sème de A vers F ; Bleu sème de F vers A. Le grenier le plus plein gagne.
    {""}**Semer.** Choisis un de tes trous. Ses graines tombent une à une, dans le sens antihoraire, dans les suivants : ton grenier aussi, mais jamais celui de l’adversaire.
    {""}**Tour bonus.** Si la dernière graine tombe dans ton grenier, tu rejoues.
    {""}**Capture.** Si elle tombe dans un de tes trous vides et que celui d’en face a des graines, tu l’engranges avec toutes celles-là.
    {""}**Rafle.** La partie finit dès qu’une rangée est vide. L’autre camp engrange ce qui reste dans la sienne.
    Autres noms : le grenier s’appelle aussi kalah ou réserve ; les graines, billes ou cailloux ; et les trous, cases ou maisons.
help-avalanche =
    {""}**Sème** comme d’habitude. Si ta dernière graine tombe dans un trou qui en contient, de l’une ou l’autre rangée, prends-les toutes et repars de là. Toute l’avalanche est un seul coup.
    {""}**Elle s’arrête** dans ton grenier, et tu rejoues, ou dans un trou vide, ce qui finit ton tour. Rien ne se capture.
    {""}**La partie finit** si une rangée est vide une fois les graines arrêtées. L’autre camp engrange sa propre rangée, et le grenier le plus plein gagne.
    {""}**Départs.** Le plateau habituel se gagne au premier tour. On part donc d’un plateau qu’un jeu parfait finit à deux graines d’écart au plus.
help-controls-title = Commandes
help-controls =
    Les trous vont de A à F depuis la gauche dans les deux rangées : ceux qui se font face ont la même lettre. `C · 4` est le trou C, avec 4 graines. Trou touché, trou joué.
    {""}**Défaire** retire ton dernier coup et la réponse de l’ordinateur. Contre un membre, on lui demande d’abord.
    {""}**Dernier tour** remontre les derniers coups, graine par graine.
    {""}**Menu** ouvre l’écran d’accueil et laisse ta partie telle quelle.
    {""}**Abandonner** demande confirmation, et compte comme une défaite.
    {""}**Réclamer le gain** termine une partie contre un membre dont le temps est écoulé.
    Un duel vaut ⭐ pour une victoire, ⭐⭐ à mi-chemin du maximum et ⭐⭐⭐ pour le maximum.
help-tips-title = Astuces
help-tips =
    {""}**Compte jusqu’à ton grenier.** Avec Violet, il faut 1 graine en F pour un tour bonus, 2 en E, et ainsi de suite jusqu’à 6 en A.
    {""}**Enchaîne les tours bonus.** Prends d’abord le plus proche de ton grenier : il ne dérange pas les autres.
    {""}**Ouvre par C.** Cela donne un tour bonus, et F ensuite est le meilleur début qui soit.
    {""}**Prépare une capture.** Vide un trou en face d’un trou plein, puis fais-y tomber ta dernière graine.
    {""}**Protège un trou plein.** S’il fait face à un trou vide, compte si l’adversaire peut y tomber. Si oui, sème-le ou bouche le vide.
    {""}**Ne nourris pas l’adversaire.** Les graines semées au-delà de ton grenier passent dans son jeu.
    {""}**Équilibre tes trous.** Plusieurs petits tas te laissent le choix ; un gros tas est une cible.
    {""}**Anticipe.** Avant de semer, cherche la meilleure réponse adverse.
    {""}**Soigne la fin.** Qui a encore des graines les engrange. Garde les tiennes de ton côté, et joue de petits coups jusqu’à ce que l’autre camp soit à sec.
help-faq-title = Questions
help-faq =
    {""}**J’ai fini dans mon trou vide. Pourquoi pas de capture ?** Celui d’en face était vide aussi. Il y faut des graines, sinon la tienne reste en place. Certaines règles diffèrent.
    {""}**J’ai dépassé 24 graines. Pourquoi la partie continue ?** Elle dure jusqu’à ce qu’une rangée soit vide, et ton écart compte pour les records.
    {""}**J’ai vidé ma rangée d’abord. Pourquoi ai-je perdu ?** Cela termine la partie, mais c’est le grenier le plus plein qui gagne.
    {""}**L’ordinateur triche-t-il ?** Non. La même position dans la même partie reçoit toujours la même réponse, même après une reprise.
    {""}**Peut-on battre Oracle ?** Oui : commencer vaut 8 graines. Mais il punit chaque faux pas.
    {""}**Quand le duel change-t-il ?** À minuit dans le fuseau du serveur, ou en UTC ailleurs. Un duel ouvert peut être terminé pendant encore une heure.
    {""}**C’est quoi, le maximum possible ?** Le plus de graines qu’on puisse gagner contre le Malin du jour.
    {""}**Où est passée ma partie ?** Elle est enregistrée après chaque coup. `/mancala board` la ramène.
help-privacy-title = Confidentialité
help-contact = Pour signaler un problème ou un abus, contacte mon hébergeur : { $contact }
help-backups = **Sauvegardes.** Il y en a une par jour, supprimée au bout de sept jours. L’effacement ne les touche pas.
help-web-privacy = **Le plateau animé.** L’hôte voit l’adresse réseau de qui l’ouvre. Un cookie garde ton navigateur connecté 30 jours.
help-privacy =
    {""}**Ce qui est conservé.** Ton identifiant et ton nom Discord ; ton pseudo sur chaque serveur où tu joues ; tes réglages ; tes parties, avec leurs coups, heures, langue, analyses et l’emplacement de chaque plateau ; tes leçons, problèmes et la force du coach ; tes records, duels, séries, cotes et tournois ; les serveurs où tu as joué ; tes défis lancés ou reçus ; et tout masquage ou exclusion par les admins.
    {""}**Pourquoi.** Pour faire durer tes parties et afficher records et classements. Rien n’est vendu ni partagé. Je ne peux pas lire tes messages.
    {""}**Qui le voit.** Les membres voient tes parties publiques, tes stats et ton rang dans les classements de leur serveur. Un pseudo ne s’affiche que sur son serveur, et je ne dis jamais où tu joues ailleurs.
    {""}**Combien de temps.** Jusqu’à ce que tu l’effaces. Les défis sont oubliés un jour après leur expiration. Les sauvegardes durent tant que l’hébergeur les garde.
    {""}**Ton choix.** `/mancala data` exporte ou efface tout. Il ne reste alors que : un masquage ou une exclusion ; une trace de chaque duel tenté, jusqu’à ce que sa date soit close partout ; le fait que tu portes un rôle de champion ; ta sortie d’un tournoi, jusqu’à sa fin ; et, pendant 30 jours, la date de l’effacement, tes adversaires en partie classée et les points échangés.
    {""}**Où.** Dans un fichier sur la machine de l’hébergeur, qui devrait chiffrer ce disque.

## The terminal

terminal-hint = Tape la lettre d’un trou, un mot entre [crochets], ou : menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Tout est enregistré. Lance `mancala play` pour continuer.
terminal-new-save-file = Ta progression est gardée dans un nouveau fichier, { $path }. Pour en utiliser un d’un autre dossier, définis DATABASE_PATH.
terminal-saved-as = Enregistré sous { $path }
terminal-more = Appuie sur Entrée pour la suite.
terminal-discord-only = { $command } (sur Discord)
terminal-chart-tie = nul
terminal-after-sowing = Après { $pit }, joué par { $name } :
terminal-chart-move = coup { $number }
terminal-game-over = Cette partie est finie. Choisis un mot entre [crochets], ou tape menu.
terminal-question-waits = Une question attend, donc rien n’a été semé. Tape une de ses réponses entre [crochets].
terminal-ambiguous = Cela peut être { $labels }. Tapes-en un peu plus.
terminal-disabled = { $label } ne sert à rien ici. Choisis autre chose.
terminal-by-letter = Les trous ont des lettres, pas des numéros : tapes-en une de A à F.
terminal-unknown = « { $typed } » n’est ni un trou de A à F, ni un choix proposé. { terminal-hint }
terminal-control-keys = Les flèches et les touches de ce genre ne font rien ici. Tape des lettres, puis Entrée.
terminal-line-too-long = Cette ligne dépasse { $limit } octets, je l’ai donc ignorée.
terminal-local-usage = Tape `local`, puis si tu veux `3` pour trois graines ou `fair` pour un départ équilibré. Ajoute `avalanche` pour le jeu en relais.
terminal-play-usage = Tape `play`, puis si tu veux un niveau, et `3` ou `fair` : `play malin 3`. Ajoute `avalanche` pour le jeu en relais.
terminal-puzzle-usage = Tape `puzzle`, puis si tu veux son numéro, ou `chain`, `capture`, `defence` ou `endgame`.
terminal-help-usage = Tape help, puis règles, avalanche, commandes, astuces, questions ou confidentialité.
terminal-settings-usage = Tape settings, puis sound, animate, text-board ou challenges, puis on ou off. `animate auto` marche aussi. Ou tape settings language, puis auto ou l’une de ces langues : { $languages }.
terminal-data-usage = Tape data exporter ou data effacer.
terminal-coach-usage = Tape coach, puis si tu veux une force de 1 à 10, ordinateur pour le laisser commencer, ou équilibré pour un départ équilibré. Ajoute `avalanche` pour le jeu en relais.

## Slash commands

command-mancala = Jouer au Mancala
command-mancala-menu = Ouvrir l’écran d’accueil
command-mancala-play = Jouer contre l’ordinateur et débloquer ses niveaux
    .level = Contre qui (par défaut : ton plus haut niveau, jusqu’à Stratège)
    .stones = Graines par trou : 4, ou 3 pour une partie courte
    .private = Ne montrer le plateau qu’à toi
    .start = classique : le plateau habituel (par défaut) ; équilibré : une position égale après quelques coups
    .rules = Kalah (par défaut) ou Avalanche, le jeu en relais
command-mancala-daily = Jouer le Duel du jour : un essai, la même partie pour tout le monde
command-mancala-leaderboard = Afficher le top dix de ce serveur
    .view = Quel classement (par défaut : le duel du jour)
command-mancala-challenge = Défier un membre, ou n’importe qui
    .opponent = Qui défier (par défaut : n’importe qui peut accepter)
    .pace = en direct : 10 minutes par coup (par défaut) ; lente : un jour ; blitz : une minute
    .stones = Graines par trou : 4 pour une partie classée, 3 pour une courte
    .start = classique : le plateau habituel (par défaut) ; équilibré : une position égale après quelques coups
    .rules = Kalah (par défaut) ou Avalanche, le jeu en relais
command-mancala-local = Jouer à deux sur un seul appareil
    .stones = Graines par trou : 4, ou 3 pour une partie courte
    .start = classique : le plateau habituel (par défaut) ; équilibré : une position égale après quelques coups
    .rules = Kalah (par défaut) ou Avalanche, le jeu en relais
command-mancala-board = Republier une partie en cours
    .game = Quelle partie, si tu en as plusieurs
command-mancala-move = Semer un trou par sa lettre
    .pit = Le trou à semer
    .game = Quelle partie, si tu en as plusieurs
command-mancala-review = Voir exactement ce qu’a coûté chaque coup d’une partie terminée
    .game = Quelle partie (par défaut : ta dernière)
command-mancala-stats = Voir records, série et cote
    .member = De qui (par défaut : les tiens)
command-mancala-help = Lire les règles, les commandes et quelques astuces
    .topic = Quoi lire (par défaut : les règles)
command-mancala-settings = Voir ou changer tes réglages
    .sound = Te faire signe quand un membre attend ton coup
    .text-board = Ajouter la position en phrases, pour les lecteurs d’écran
    .challenges = Laisser les membres te défier nommément
    .language = La langue de tes réponses privées et de tes parties en solo
    .animate = Voir bouger les graines dans tes parties en solo
command-mancala-data = Exporter ou effacer tout ce qui est conservé sur toi
    .action = exporter t’envoie un fichier ; effacer demande confirmation
command-mancala-admin = Gérer Mancala sur ce serveur
command-mancala-admin-setup = Voir ou changer les réglages de ce serveur
    .timezone = Où minuit fait changer le Duel du jour, comme Paris, Toronto ou UTC+2
    .daily-channel = Où publier chaque jour le duel et son classement
    .language = La langue des plateaux partagés, des rappels et des annonces
    .quiet = Rendre privés les parties en solo, classements et rediffusions
    .champion-role = Un rôle pour qui a gagné le dernier tournoi
    .clear = Un réglage à remettre à zéro
    .post-hour = L’heure du bilan du jour, de 1 à 23 (1 par défaut)
    .ping-role = Un rôle ouvert à tous, pour suivre le bilan du jour et les tournois
command-mancala-admin-check = Lister les permissions qui me manquent dans ce salon
command-mancala-admin-cancel = Clore sans résultat les parties d’un membre avec d’autres ici
    .member = De qui clore les parties
command-mancala-admin-hide = Retirer un membre des classements de ce serveur
    .member = Qui masquer
    .reason = Le motif. Les admins le voient, et le membre aussi dans son export (100 caractères au plus)
command-mancala-admin-unhide = Remettre un membre masqué dans les classements
    .member = Qui afficher de nouveau
command-mancala-learn = Apprendre à jouer, en sept courtes leçons
command-mancala-coach = S’exercer contre un coach qui donne des indices et signale les erreurs
    .strength = De 1 à 10 (par défaut : elle suit tes résultats)
    .first = Qui commence (par défaut : toi)
    .start = classique : le plateau habituel (par défaut) ; équilibré : une position égale après quelques coups
    .rules = Kalah (par défaut) ou Avalanche, le jeu en relais
command-mancala-puzzle = Résoudre un problème : Violet joue et gagne
    .id = Le numéro d’un problème (non classé)
    .idea = Un type de problème à travailler (non classé)
command-mancala-history = Lister les parties terminées, et les analyser
    .member = De qui (par défaut : les tiennes)
command-mancala-tournament = Voir les tournois de ce serveur et les résultats passés
command-mancala-admin-tournament = Organiser un tournoi dans ce salon
    .format = arène : autant de parties que le temps le permet ; coupe : gagner pour continuer
    .starts = Dans combien de minutes (par défaut : 10)
    .length = La durée d’une arène en minutes, jusqu’à une semaine (par défaut : 60)
    .pace = blitz : une minute par coup (par défaut) ; en direct : 10 minutes ; lente : un jour
    .name = Comment l’appeler
    .at = Le début, dans le fuseau du serveur, par exemple samedi 20:00
    .repeat = Le refaire chaque semaine à la même heure
    .note = Une ligne pour l’annonce, comme le prix (200 caractères au plus)
command-mancala-admin-activity = Voir combien on joue ici, les exclusions et les publications qui échouent
command-mancala-admin-ban = Exclure un membre des défis, tournois et classements d’ici
    .member = Qui exclure
    .refund = Rendre les points de cote perdus contre cette personne ces 30 derniers jours
    .reason = Le motif. Les admins le voient, et le membre aussi dans son export (100 caractères au plus)
command-mancala-admin-unban = Lever l’exclusion d’un membre
    .member = Qui laisser revenir
command-mancala-admin-remove = Retirer un membre des tournois ouverts de ce serveur, sans exclusion
    .member = Qui retirer
context-challenge = Défier au Mancala

## The choices of each option

choice-level =
    .seedling = Pousse (niveau 1)
    .smart = Malin (niveau 2)
    .mastermind = Stratège (niveau 3)
    .sage = Oracle (niveau 4)
choice-pace =
    .live = en direct
    .slow = lente
    .blitz = blitz
choice-view =
    .today = aujourd’hui
    .yesterday = hier
    .streaks = séries
    .ladder = niveaux
    .rating = cote
    .month = mois
    .puzzles = problèmes
    .last-month = mois dernier
    .champions = palmarès
choice-repeat =
    .weekly = chaque semaine
choice-topic =
    .rules = règles
    .controls = commandes
    .tips = astuces
    .faq = questions
    .privacy = confidentialité
    .avalanche = avalanche
choice-action =
    .export = exporter
    .erase = effacer
choice-first =
    .me = moi
    .computer = ordinateur
choice-start =
    .classic = classique
    .fair = équilibré
choice-rules =
    .kalah = Kalah
    .avalanche = Avalanche
choice-idea =
    .chain = enchaînement
    .capture = capture
    .defence = défense
    .endgame = finale
choice-format =
    .arena = arène
    .knockout = coupe
choice-language =
    .auto = automatique

## The live board

web-link-is-yours = Ce lien est à toi seulement : qui l’ouvre joue à ta place pendant { $days } jours. Il marche une fois, dans les { $minutes } minutes.
web-off = Le plateau animé a été désactivé. Les boutons d’ici marchent toujours.
web-signed-out = Toutes tes connexions au plateau animé sont fermées, et tes liens ne marchent plus.
web-link-spent = Ce lien a déjà servi, ou a expiré. Appuie sur **Plateau animé** dans Discord pour en avoir un autre.
web-link-spent-locally = Ouvre l’adresse que `mancala web` a affichée à son dernier démarrage. Tes parties sont enregistrées.
web-too-many-pages = Trop de pages sont ouvertes, donc celle-ci attend. Ferme tes autres pages, ou utilise les boutons dans Discord.
web-offline = Je n’arrive pas à joindre le bot, et je réessaie.
web-offline-locally = La connexion est perdue, et je réessaie. `mancala web` tourne-t-il encore ?
web-only-watching = Ici tu ne peux que regarder, car je ne peux pas modifier le message de cette partie. Joue avec ses boutons dans Discord.
web-move-refused = Discord ne m’a pas laissé afficher le dernier coup, donc la pendule attend. Appuie sur un bouton du plateau dans Discord pour continuer.
web-controls =
    {""}**Sème** en touchant un trou de ta rangée, ou en tapant sa lettre. Les trous face à face ont la même lettre.
    {""}**Passe** l’animation en touchant le plateau, ou avec Échap.
    {""}**Reviens en arrière** avec la liste des coups ou les flèches.
    {""}**Défaire** reprend ton dernier coup. Contre un membre, il faut son accord.
web-open-games = Parties en cours
web-lessons = Leçons
web-sound = Son
web-close = Fermer
web-copy = Copier
web-copied = Copié
web-language = Langue
web-language-automatic = Automatique
web-export = Exporter mes données
web-erase = Effacer mes données
analysis-open-duel = Cette ligne passe par le départ d’un Duel du jour, donc ses scores sont masqués. Ils s’ouvrent { $when }.
analysis-while-playing = Les scores sont masqués tant que tu as un duel en cours, ou une partie blitz ou en direct avec un membre.
analysis-own-games = Tes parties depuis ici : { $tally }
analysis-not-the-duel = Ici les deux camps jouent au mieux, donc les scores diffèrent de ceux de l’analyse du duel.
analysis-estimates = { $working ->
    [yes] Un score avec ≈ est une estimation, que je vérifie.
   *[no] Un score avec ≈ est une estimation. Je n’ai pas pu la prouver à temps.
}
analysis-best = Le mieux est { $pits }, qui finit à { $score }.
web-privacy-locally = Tes parties et réglages sont dans un fichier sur cet ordinateur, et rien n’est envoyé. **Réglages** permet de les exporter ou de les effacer. Ce navigateur garde le secret de la page et deux interrupteurs.
web-erase-what-goes = Tes réglages, parties, leçons, problèmes, niveaux, records et séries disparaissent pour de bon.
web-not-signed-in = Ce navigateur n’est pas ou plus connecté. Appuie sur **Plateau animé** dans Discord pour avoir un lien.
web-shared = Ton résultat part vers le salon d’où tu viens.
web-tally = Gagné–perdu–nul
web-winner = Victoire de
web-rival = Adversaire
web-member = Membre
web-puzzle-rating = Classement aux problèmes
web-puzzles-tried = Problèmes tentés
web-titles = Tournois gagnés
web-highest = Plus haut niveau battu
web-duels-won = Duels gagnés
web-best-streak = Meilleure série
web-streak = Série
web-accuracy = Précision dans les parties analysées, %
web-rating = Classement
web-profile = Profil
web-three-stones-meaning = Une partie plus courte, qui ne débloque aucun niveau.
web-fair-start-meaning = La partie débute après quelques coups, là où le jeu parfait mène à l’égalité.
web-fair-start = Équilibré
web-classic = Classique
web-play-from-here = Jouer d’ici
web-analysis-meaning = Joue les deux camps et vois comment finit chaque trou
web-analysis = Plateau d’analyse
web-analyse = Explorer
web-store = Grenier
web-set-up-line = Ou colle 14 nombres, puis purple ou navy
web-set-up = Composer
web-show-values = Montrer les scores
web-guess-right = Bien vu ! Aucun trou n’est meilleur.
web-guess-wrong = Un autre trou est meilleur. Le meilleur est en doré.
web-stars = Étoiles
web-grade-mistake = Erreur
web-grade-slip = Imprécision
web-grade-best = Meilleur coup
web-call = Une partie t’attend : { $game }
web-level = Niveau { $number }
web-match = Match
web-watching = Tu regardes
web-clock-waiting = En attente de Discord
web-thinking = Réfléchit…
web-to-move = Au trait
web-your-move = À toi
web-back-to-game = Retour à la partie
web-result = Résultat
web-summary = Résumé
web-start = Départ
web-next = Suivant
web-previous = Précédent
web-moves = Coups
web-save = Enregistrer le fichier
web-challenges = Défis
web-pings-meaning = Discord te prévient quand un membre attend ton coup depuis une minute.
web-pings = Rappels de tour
web-animate-meaning = Sinon, la position change d’un coup.
web-animate = Graines animées
web-keys-meaning = Sinon, A à F ne sèment que si le plateau a le focus.
web-keys = Touches de lettres partout
web-sound-meaning = Ce navigateur joue le son des graines.
web-home = Accueil
