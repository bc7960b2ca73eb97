# Spanish. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: hoyo · store: granero · stone: semilla · sow: sembrar · capture: capturar · free turn: turno extra · sweep: barrer

## Words that go into sentences

side = { $side ->
    [purple] Morado
   *[navy] Azul
}
level = { $level ->
    [1] Brote
    [2] Astuto
    [3] Cerebro
   *[4] Sabio
}
level-style = { $level ->
    [1] Brote juega al azar.
    [2] Astuto piensa a una jugada.
    [3] Cerebro piensa a ocho jugadas.
   *[4] Sabio juega a la perfección.
}
pace-live = en vivo, 10 minutos por jugada
pace-slow = lenta, un día por jugada
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
time-left = { $hours ->
    [0] en { $minutes } min
   *[other] en { $hours } h { $minutes } min
}
tally = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}, { $losses ->
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}, { $ties ->
    [one] { $ties } empate
   *[other] { $ties } empates
}
place = { $place }.º
list-and = { $rest } y { $last }
list-or = { $rest } o { $last }
list-then = { $rest } y luego { $last }
pairing = { $purple } contra { $navy }
pairing-you = { $side ->
    [purple] ● **Tú** contra { $rival }
   *[navy] { $rival } contra ◆ **ti**
}
label-you = Tú
name-invisible = Alguien
name-erased = Perfil borrado
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Récord { $stones }
streak = Racha: { $days }
best-streak = Mejor racha: { $days }
ladder-title = Niveles
duel-name = Duelo diario
placeholder = Un momento…
invite-if-absent = Si no aparezco en la lista de miembros, quien administre puede agregarme con { $link }
files-too-large = Discord rechazó el archivo por ser demasiado grande.
files-forbidden = Discord rechazó el archivo. Quien administre puede arreglarlo dándome aquí el permiso Adjuntar archivos.
files-delayed = No pude subir el archivo ahora. Inténtalo de nuevo en un minuto.
name-coach = Tutor
puzzles-name = Problemas
pace-blitz = relámpago, un minuto por jugada
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
list-and-more = { $names } y { $count } más
language-name = Español

## Buttons

button-accept = Aceptar
button-allow = Permitir
button-back = Volver
button-best-line = Mejor línea
button-biggest-mistake = Mayor error
button-call-off = Anular
button-cancel = Cancelar
button-capture = Captura
button-challenge = Retar
button-challenge-anyone = Reto abierto
button-chart = Gráfica
button-claim = Pedir victoria
button-coach = Tutor
button-controls = Controles
button-daily-duel = Duelo diario
button-decline = Rechazar
button-earlier = Anteriores
button-faq = Preguntas
button-free-turn = Turno extra
button-help = Ayuda
button-hint = Pista
button-history = Historial
button-join = Unirme
button-keep-data = Conservar mis datos
button-keep-playing = Seguir jugando
button-last-turn = Último turno
button-leaderboard = Ranking
button-learn = Aprender
button-leave = Salir
button-lessons = Todas las lecciones
button-menu = Menú
button-more = Más
button-newer = ◀ Recientes
button-next = Siguiente ▶
button-next-game = Otra partida
button-next-lesson = Siguiente lección
button-next-level = Siguiente nivel
button-next-mistake = Otro error
button-next-puzzle = Otro más
button-no = No
button-notify = Avísame
button-older = Antiguas ▶
button-open-board = Abrir tablero
button-play = Jugar
button-play-again = Jugar otra vez
button-post-it-here = Publicar aquí
button-practice = Practicar
button-practice-again = Practicar otra vez
button-previous = ◀ Anterior
button-privacy = Privacidad
button-puzzle = Problema
button-ready = Aquí estoy
button-refresh = Actualizar
button-refuse = Negar
button-rematch = Revancha
button-replay = Repetición
button-resign = Rendirme
button-resign-and-start = Rendirme y empezar
button-resume = Continuar
button-resume-game = Continuar: { $game }
button-review = Análisis
button-review-duel = Análisis: { $date }
button-rules = Reglas
button-sanctions = Lista de vetos
button-settings = Ajustes
button-share = Compartir
button-sign-out = Cerrar todas las sesiones
button-solution = Solución
button-standings = Tabla
button-stats = Estadísticas
button-step-through = Ver pasos
button-stop-daily-card = Parar el resumen diario
button-sweep = Barrida
button-take-back = Rectificar
button-tips = Consejos
button-try-again = Reintentar
button-try-it = Intentarlo
button-two-players = Dos personas
button-undo = Deshacer
button-undo-anyway = Deshacer igual
button-use-language = Usar { $language }
button-withdraw = Retirar
button-yes-call-off = Sí, anular
button-yes-erase = Sí, borrar
button-yes-leave = Sí, salir
button-yes-resign = Sí, me rindo

## The board

heading-ladder = { $pairing } (nivel { $number })
heading-one-device = un dispositivo
heading-three-stones = 3 semillas
heading-fair-start = inicio equilibrado
heading-match = { $ties ->
    [0] Marcador { $first }–{ $second }
    [one] Marcador { $first }–{ $second } ({ $ties } empate)
   *[other] Marcador { $first }–{ $second } ({ $ties } empates)
}
duel-title = Duelo diario · { $date }
practice-title = Práctica · el duelo del { $date }
status-thinking = { $name } está pensando…
status-your-move = { $again ->
    [yes] Te toca otra vez.
   *[no] Te toca.
}
status-to-move = { $again ->
    [yes] Vuelve a jugar { $name }.
   *[no] Juega { $name }.
}
undo-warning = Ganar deshaciendo mantiene tu racha, pero queda marcado y va por detrás de cualquier victoria sin deshacer.
undo-asked = { $you ->
    [asker] Le pediste a { $rival } deshacer { $pit }.
    [rival] { $asker } pide deshacer { $pit }. ¿Lo permites?
   *[neither] { $asker } pide deshacer { $pit }. { $rival }, ¿lo permites?
}
undo-refused = { $you ->
    [yes] No permitiste deshacer.
   *[no] { $rival } no permitió deshacer.
}
undo-allowed = { $you ->
    [asker] { $rival } te dejó deshacer una siembra.
    [rival] Dejaste que { $asker } deshiciera una siembra.
   *[neither] { $rival } dejó que { $asker } deshiciera una siembra.
}
resign-question = { $you ->
    [yes] ¿Te rindes?
   *[no] ¿Te rindes, { $name }?
}
resign-cost-duel = Cuenta como derrota, y ya no podrás ganar el duelo de hoy.
resign-cost-practice = Aparece como derrota en tu historial, y no cuenta para nada más.
resign-cost-coach = Aparece como derrota en tu historial, y el tutor quizá juegue más suave la próxima vez.
resign-cost-local = Esta partida la gana el otro lado.
resign-cost-loss = Cuenta como derrota.
note-outdated = Ese botón estaba desactualizado y no jugó nada. Esta es la posición actual.
note-undone = Jugada deshecha.
note-duel = Solo esta partida cuenta para el día. Se cierra { $when }.
note-practice = Esta partida es solo de práctica y no cambia nada.
note-can-claim = { $you ->
    [yes] Si no hay jugada, podrás reclamar la victoria { $when }.
   *[no] Si no hay jugada, { $name } podrá reclamar la victoria { $when }.
}
note-can-call-off = { $you ->
    [yes] Si no hay jugada, podrás anular la partida { $when }.
   *[no] Si no hay jugada, { $name } podrá anular la partida { $when }.
}
note-time-is-up = { $begun ->
    [yes] Se acabó el tiempo de esta jugada, y ya se puede pedir la victoria.
   *[no] Se acabó el tiempo de esta primera jugada. Pedir la victoria anula la partida.
}
note-no-pings = No puedo avisar aquí de los turnos sin Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos).
note-sage-thinking = Tu jugada está guardada. Si no hay respuesta en 10 segundos, toca cualquier hoyo.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Cómo se juega:** elige un hoyo y sus semillas caen una a una, en sentido antihorario. Termina en tu granero para repetir, o en un hoyo tuyo vacío para capturar las de enfrente. Gana el granero más lleno.
}
note-capture = Las { $stones } semillas capturadas son la última sembrada más { $facing } de enfrente.
board-moved = Este tablero pasó a un mensaje más reciente.
board-moved-to = Este tablero pasó a un mensaje más reciente: { $link }
board-bring-back = ¿No lo ves? `/mancala board` te lo trae.
board-stays-in-tournament = El tablero de un torneo se queda donde está el torneo: { $link }
board-stays-until-your-turn = Solo quien tiene el turno puede llevar el tablero a otro canal. Está aquí: { $link }
board-stays-after-move = Tu jugada está hecha. El tablero se queda donde tu rival puede verlo: { $link }
board-move-refused = Tu jugada está hecha, pero Discord no me dejó mostrarla, así que el reloj espera. Pulsa un botón del tablero para mostrarla, o usa `/mancala board`: { $link }
heading-coach = { $pairing } (fuerza { $strength })
status-waiting = { $name } está esperando.
note-held = Esta posición también está en una partida tuya que cuenta, así que aquí no respondo ni aconsejo. Deshaz, o vuelve cuando termine aquella.
note-casual = Esta partida no puntúa ni tiene avisos, porque aquí no soy miembro.
note-paired = { $purple } y { $navy }, aquí está su partida del torneo.
note-clock-starts = El reloj arranca con este mensaje. Cada lado tiene al menos { $minutes } minutos para su primera jugada.
note-time-runs-out = { $you ->
    [yes] Si no hay jugada, se te acaba el tiempo { $when }.
   *[no] Si no hay jugada, a { $name } se le acaba el tiempo { $when }.
}
note-both-lose = Si no la pide, pierden ambos { $when }.
status-must-claim = { $you ->
    [absent] Se te acabó el tiempo. { $name } puede pedir la victoria.
    [claimer] A { $absent } se le acabó el tiempo. Pide la victoria.
   *[neither] A { $absent } se le acabó el tiempo. { $name }, pide la victoria.
}

## Sowings

turn-sowed = { $you ->
    [yes] Sembraste { $sowings }.
   *[no] { $name } sembró { $sowings }.
}
avalanche = Avalancha
turn-summed-up = { $you ->
    [yes] Sembraste { $pits } en un turno, y guardaste { $stones }.
   *[no] { $name } sembró { $pits } en un turno, y guardó { $stones }.
}
sowing-relay = { $sowing } en { $lifts } tandas
turn-swept = { $you ->
    [yes] La otra fila está vacía, así que barriste { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } de { $pits }.
   *[no] La otra fila está vacía, así que { $name } barrió { $stones ->
        [one] { $stones } semilla
       *[other] { $stones } semillas
    } de { $pits }.
}
sowings-in-a-row = { $before }; luego { $next }
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } semilla)
       *[other] { $pit } ({ $stones } semillas)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, turno extra
sowing-capture = { $you ->
    [yes] { $sowing } y capturaste { $captured } en { $at }
   *[no] { $sowing } y capturó { $captured } en { $at }
}
text-board-row = { $side ->
    [purple] Los hoyos de Morado, que se siembran de A hacia F:
   *[navy] Los hoyos de Azul, que se siembran de F hacia A:
}
text-board-pit = { $pit } tiene { $stones }, frente a { $facing }.
text-board-store = { $side ->
    [purple] El granero de Morado tiene { $stones }.
   *[navy] El granero de Azul tiene { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Hoyos de Morado de A a F: { $pits }. Granero de Morado: { $store }.
   *[navy] Hoyos de Azul de A a F: { $pits }. Granero de Azul: { $store }.
}
alt-to-move = { $side ->
    [purple] Juega Morado.
   *[navy] Juega Azul.
}
alt-game-over = Fin de la partida.
alt-with-rules = { $rules ->
    [avalanche] { $position } Avalancha.
   *[kalah] { $position }
}
alt-advice = Se jugó { $played }. Lo mejor: { $best }.
alt-chart = Una gráfica de la partida. { $summary } La ventaja de { $name } con juego perfecto, al inicio y tras cada jugada: { $leads }.
alt-replay = Una animación de toda la partida. Hoyos sembrados por Morado ● y Azul ◆: { $turns }.
alt-free-turn = El tablero antes y después de un turno extra.
alt-capture = El tablero antes y después de una captura.
alt-sweep = El tablero antes y después de una barrida.

## Words in pictures

picture-purple = MORADO
picture-navy = AZUL
picture-to-move = { $you ->
    [yes] TE TOCA
   *[no] JUEGA { $name }
}
picture-free-turn = { $you ->
    [yes] TIENES TURNO EXTRA
   *[no] TURNO EXTRA DE { $name }
}
picture-sows = { $you ->
    [yes] SIEMBRAS { $pit }
   *[no] { $name } SIEMBRA { $pit }
}
picture-captures = { $you ->
    [yes] CAPTURAS { $stones }
   *[no] { $name } CAPTURA { $stones }
}
picture-sweeps = { $you ->
    [yes] BARRES { $stones }
   *[no] { $name } BARRE { $stones }
}
picture-sowed = { $you ->
    [yes] SEMBRASTE { $pits }
   *[no] { $name } SEMBRÓ { $pits }
}
picture-swept = BARRIDA DE { $stones }
picture-played = JUGADO
picture-best = MEJOR
picture-wins = { $you ->
    [yes] GANAS { $score }
   *[no] GANA { $name } { $score }
}
picture-wins-by-resignation = GANA { $name } POR RENDICIÓN
picture-wins-on-time = GANA { $name } POR TIEMPO
picture-wins-by-store = GANA { $name } POR SU GRANERO
picture-tie = EMPATE, { $stones }–{ $stones }
picture-tie-by-store = EMPATE POR EL GRANERO
picture-no-result = CERRADA SIN RESULTADO
picture-best-moves = JUGADAS ÓPTIMAS: { $best } DE { $made }
picture-level-axis = EMPATE
picture-move-axis = JUGADA
picture-biggest-mistake = MAYOR ERROR
picture-you = TÚ
picture-coach = TUTOR
picture-level = { $level ->
    [1] BROTE
    [2] ASTUTO
    [3] CEREBRO
   *[4] SABIO
}
picture-captured = CAPTURA DE { $stones }
picture-best-is = MEJOR { $pit }
picture-hint = PISTA
picture-wins-by-forfeit = GANA { $name } POR RETIRADA

## Results

result-won = { $you ->
    [yes] ¡Ganas { $own }–{ $rival }!
   *[no] ¡Gana { $winner } { $own }–{ $rival }!
}
result-tied = Empate, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Te rendiste. Gana { $winner }.
    [winner] { $loser } se rindió. Ganas tú.
   *[neither] { $loser } se rindió. Gana { $winner }.
}
result-timed-out = { $you ->
    [loser] Se te acabó el tiempo. Gana { $winner }.
    [winner] A { $loser } se le acabó el tiempo. Ganas tú.
   *[neither] A { $loser } se le acabó el tiempo. Gana { $winner }.
}
result-won-by-store = { $you ->
    [yes] Se te acabó el tiempo, pero ya tenías { $stones } semillas, más de la mitad. Ganas tú.
   *[no] A { $name } se le acabó el tiempo, pero ya tenía { $stones } semillas, más de la mitad. Gana { $name }.
}
result-tied-by-store = { $you ->
    [yes] Se te acabó el tiempo, pero ya tenías { $stones } semillas, justo la mitad. Es empate.
   *[no] A { $name } se le acabó el tiempo, pero ya tenía { $stones } semillas, justo la mitad. Es empate.
}
result-deadline = Se pasó el plazo, y eso cuenta como rendirse.
result-abandoned = Cerrada sin resultado, tras siete días sin jugadas.
result-cancelled = Esta partida se canceló sin resultado.
result-not-shown = No pude mostrar la última jugada, así que esta partida se cancela sin resultado.
ladder-unlocked = Desbloqueaste a { $level } (nivel { $number }).
ladder-three-stones = Las partidas de tres semillas tienen sus propios récords y no desbloquean nada.
ladder-top = Venciste a { $level }. Ya no queda nadie a quien ganar.
ladder-tied = ¡Por poco! Para pasar de nivel hay que ganar.
versus-rated = Rating: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Le pediste la revancha a { $rival }.
    [rival] { $asker } quiere la revancha. Toca **Revancha** para cambiar de color y jugar.
   *[neither] { $asker } quiere la revancha. { $rival }, toca **Revancha** para cambiar de color y jugar.
}
rematch-lapses = La oferta caduca { $when }.
rematch-began = La revancha empezó.
result-forfeited = { $you ->
    [loser] Pierdes por retirada. Gana { $winner }.
    [winner] { $loser } pierde por retirada. Ganas tú.
   *[neither] { $loser } pierde por retirada. Gana { $winner }.
}
result-knockout-tie = El primer empate se repite con los colores cambiados. Tras el segundo, pasa quien sea mejor cabeza de serie.
result-both-absent = No se presentó nadie, así que pierden ambos.
result-goes-on = { $you ->
    [yes] Pasas a la siguiente ronda.
   *[no] { $name } pasa a la siguiente ronda.
}
result-wins-final = { $you ->
    [yes] Ganas la final.
   *[no] { $name } gana la final.
}
not-rated-setup = { $rules ->
    [avalanche] No puntúa: Avalancha nunca puntúa.
   *[kalah] No puntúa: solo puntúan las partidas con cuatro semillas.
}
not-rated-short = No puntúa: hacen falta { $turns } turnos por lado.
not-rated-today = No puntúa: cada pareja tiene { $games } partidas puntuadas al día.
result-arena-next = Toca **Otra partida** cuando quieras jugar la siguiente.

## The Daily Duel

duel-best-possible = Máximo posible: { $stones } semillas
duel-score-won = Victoria con { $stones } de { $best } semillas posibles.
duel-score-won-with-undo = Victoria deshaciendo, con { $stones } de { $best } semillas posibles.
duel-score-tied = Empate con { $stones } de { $best } semillas posibles.
duel-score-lost = Derrota con { $stones } de { $best } semillas posibles.
duel-score-resigned = Partida sin terminar, con { $stones } de { $best } semillas posibles.
duel-streak-ended = Tu racha termina en { $days }. Una victoria mañana empieza otra.
duel-streak-milestone = ¡Has ganado { $days } días seguidos!
duel-streak-best = ¡Es tu nuevo récord!
duel-marks-key = Cada marca es una jugada tuya: { $kept } mantuvo el mejor resultado, { $slip } costó hasta tres semillas y { $mistake } costó más.
duel-costliest = { $stones ->
    [one] Tu jugada más cara costó { $stones } semilla.
   *[other] Tu jugada más cara costó { $stones } semillas.
}
duel-lost = { $duels ->
    [one] Esta vez no, pero ya has jugado tu primer duelo de la semana.
   *[other] Esta vez no, pero ya has jugado { $duels } duelos esta semana.
}
duel-review-opens = Tu análisis se abre { $when }.
duel-offer-card = Como admin, puedes hacer que el duelo y su tabla se publiquen cada día en este canal.
duel-next-opens = El próximo duelo se abre { $when }.
duel-next-ready = Hay un duelo nuevo: `/mancala daily`
daily-card-players = { $players ->
    [one] Ha jugado { $players } miembro.
   *[other] Han jugado { $players } miembros.
}
daily-card-invitation = Todo el mundo tiene un intento en la misma partida.
daily-card-yesterday = Ayer
daily-card-today = Hoy
daily-card-server-streak = { $days ->
    [one] Una victoria ha iniciado la racha de este servidor.
   *[other] Aquí ha ganado alguien { $days } días seguidos.
}
daily-card-streak = Racha más larga: { $name } · { $streak }
daily-card-streak-shared = Otras personas con la misma racha: { $players }
notify-on = Te avisaré del resumen diario y de los torneos nuevos. Pulsa **Avísame** otra vez para dejarlo.
notify-off = Ya no te avisaré del resumen diario ni de los torneos nuevos.
notify-delayed = Discord está ocupado o falla, así que cambiaré tu rol en cuanto pueda.
notify-failed = **No pude cambiar tu rol.** Enséñale esto a quien administre:
duel-rank = Por ahora vas aquí en el puesto { $place } de { $players }.
daily-card-month = El podio de { $month }

## Challenges

challenge-to-member = { $opponent }, ¡{ $challenger } te reta a Mancala!
challenge-to-anyone = ¡{ $challenger } reta a quien sea a Mancala! Juega quien acepte primero.
challenge-setup = { $rules ->
    [avalanche] Avalancha, sin puntuar
   *[kalah] { $stones ->
        [3] 3 semillas, no puntúa
       *[4] { $casual ->
            [yes] 4 semillas
           *[no] 4 semillas, puntúa
        }
    }
}
challenge-lapses = caduca { $when }
challenge-accepted = El reto de { $challenger } fue aceptado. La partida está en un mensaje nuevo.
challenge-declined = { $opponent } rechazó el reto de { $challenger }.
challenge-cancelled = { $challenger } canceló este reto.
challenge-lapsed = El reto de { $challenger } caducó. Lanza otro con `/mancala challenge`.
turn-ping = { $player }, te toca contra { $rival }: { $board }
claim-ping = { $player }, a { $rival } se le acabó el tiempo. Pide la victoria, o pierden ambos: { $board }
challenge-fair-start = inicio equilibrado
end-ping = { $players }: la partida terminó. { $result } { $board }
rematch-ping = { $player }, { $rival } quiere la revancha: { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Siembra semillas por el tablero y guarda más que tu rival.
avalanche-in-short = Si tu última semilla cae en cualquier hoyo con semillas, las recoges todas y sigues sembrando, hasta caer en un hoyo vacío o en tu granero. No hay capturas.
avalanche-terms = Cada partida parte de un inicio que se ha demostrado igualado. Juegas los niveles que desbloqueaste en el juego habitual, y nada puntúa.
menu-locked = Vence a { $below } para desbloquear a { $level }.
menu-duel-under-way = Tienes el duelo de hoy a medias.
menu-duel-waiting = Hoy tienes un intento contra Astuto. El día termina { $when }.
menu-duel-used = Hoy ya jugaste. El próximo duelo se abre { $when }.
menu-resume = Partidas abiertas, en **Más**: { $games }
menu-open-games = { $games ->
    [one] Tienes { $games } partida abierta:
   *[other] Tienes { $games } partidas abiertas:
}
game-against = contra { $rival }
game-duel = Duelo diario, { $date }
game-practice = Práctica, { $date }
game-local = dos personas
game-won = victoria
game-won-by = { $side ->
    [purple] ganó Morado
   *[navy] ganó Azul
}
game-lost = derrota
game-tied = empate
game-no-result = sin resultado
which-game = Tienes más de una partida abierta, así que no jugué nada. Elige una aquí, o indícala con la opción `game`.
no-room-ladder = Ya tienes una partida abierta contra { $rival }, con { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}. Rendirte cuenta como derrota.
no-room-duel = Tu duelo del { $date } sigue abierto y se cierra { $when }. Termínalo antes: rendirte corta tu racha.
no-room-versus = Ya tienes { $limit } partidas abiertas con miembros, que es el máximo. La más parada es contra { $rival }, con { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}. Rendirte cuenta como derrota.
no-room-local = Ya tienes abierta una partida de dos personas, con { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
menu-newcomer = **¿Primera vez con Mancala?** Toca **Aprender**: siete lecciones cortas, en menos de cinco minutos.
menu-after-lessons = **Ya sabes las reglas.** Toca **Tutor** para una primera partida con pistas.
menu-challenge = ¿Contra quién quieres jugar?
menu-pick-member = Elige a un miembro
game-your-turn = te toca
game-their-turn = le toca a tu rival
history-title = { $you ->
    [yes] Tus partidas
   *[no] Partidas de { $name }
}
history-between = Tu balance contra { $name } aquí: { $tally }
history-empty = Aún no hay ninguna partida terminada.
history-how = Toca un número para analizar esa partida.
history-public-only = Estas son las partidas públicas de este servidor. Toca un número para analizar una.

## Leaderboards

leaderboard-today = Duelo diario de hoy · { $date }
leaderboard-yesterday = Duelo diario de ayer · { $date }
leaderboard-streaks = Rachas del Duelo diario
leaderboard-rating = Ratings
leaderboard-today-empty = Aquí nadie lo ha terminado todavía. ¡Estrénalo tú!
leaderboard-yesterday-empty = Aquí no lo jugó nadie. ¡El de hoy está libre!
leaderboard-streaks-empty = Aquí no hay ninguna racha. ¡Gana el duelo de hoy y empieza una!
leaderboard-ladder-empty = Aquí nadie ha vencido aún a la máquina. ¡Brote te espera!
leaderboard-rating-empty = Aquí aún no se ha jugado ninguna partida puntuada. ¡Reta a alguien!
leaderboard-own-rank = { $you ->
    [yes] Vas en el puesto { $place } de { $players }
   *[no] { $name } va en el puesto { $place } de { $players }
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } participante.
       *[other] { $players } participantes.
    } No estás en esta tabla.
   *[no] { $players ->
        [one] { $players } participante.
       *[other] { $players } participantes.
    } { $name } no está en esta tabla.
}
leaderboard-next-duel = Próximo duelo { $when }
leaderboard-other-views = Ver otra tabla
leaderboard-ladder-key = Por nivel más alto vencido, luego récord contra él, luego victorias.
leaderboard-rating-key = Victorias–derrotas–empates. Un ? marca un rating aún provisional.
feat-won = ganó con { $stones }
feat-won-with-undo = ganó con { $stones } (deshaciendo)
feat-tied = empató con { $stones }
feat-lost = perdió con { $stones }
feat-resigned = se rindió con { $stones }
feat-streak = { $days ->
    [one] { $days } día (récord { $best })
   *[other] { $days } días (récord { $best })
}
feat-ladder = { $level } ×{ $wins }, récord { $best }
leaderboard-puzzles-empty = Aquí nadie tiene aún rating en problemas. ¡Hacen falta cinco!
leaderboard-puzzles-key = Un ? marca un rating aún provisional.
feat-puzzles = { $rating } (mejor racha { $run })
leaderboard-month = Duelos diarios de { $month }
leaderboard-month-empty = Aquí nadie ha terminado un duelo este mes. ¡Estrénalo tú!
leaderboard-month-key = Suma las semillas de cada duelo jugado hasta el final sin deshacer.
leaderboard-champions = Palmarés
leaderboard-champions-empty = Nadie ha ganado aún un torneo aquí. `/mancala tournament` muestra el próximo.
leaderboard-last-month-empty = Nadie terminó aquí un duelo el mes pasado.
leaderboard-also-tied = { $players ->
    [one] { $players } persona más comparte el puesto { $place }.
   *[other] { $players } personas más comparten el puesto { $place }.
}
feat-month = { $duels ->
    [one] { $stones } en { $duels } duelo
   *[other] { $stones } en { $duels } duelos
}

## Reviews

review-title = Análisis
replay-title = Repetición
review-working = Lo estoy calculando. Aparecerá aquí en menos de 20 segundos.
review-earlier-game = Tu último duelo se podrá analizar { $when }, así que esta es una partida anterior.
review-finest = { $you ->
    [yes] **Mejor jugada: la { $number }.** Encontraste { $pit }, y ningún hoyo era mejor.
   *[no] **Mejor jugada: la { $number }.** { $name } encontró { $pit }, y ningún hoyo era mejor.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] La línea es la mayor ventaja que aún puedes lograr contra las respuestas reales de Astuto.
       *[no] La línea es tu ventaja con el mejor juego de ambos.
    }
   *[no] { $duel ->
        [yes] La línea es la mayor ventaja que { $name } aún puede lograr contra las respuestas reales de Astuto.
       *[no] La línea es la ventaja de { $name } con el mejor juego de ambos.
    }
}
review-has-estimates = Los tramos punteados son estimaciones, que intentaré demostrar más tarde.
review-estimate = Es una estimación.
review-step = Jugada { $number } de { $count }
review-best-move = **Ningún hoyo era mejor.**
review-slip = { $stones ->
    [one] **Un desliz: costó { $stones } semilla.**
   *[other] **Un desliz: costó { $stones } semillas.**
}
review-mistake = { $won ->
    [yes] **Un error: costó la victoria.**
   *[no] **Un error: costó el empate.**
}
review-no-choice = No se podía sembrar otro hoyo.
review-decided = Un granero ya tenía más de la mitad, así que esta jugada no se califica.
review-accuracy = { $you ->
    [yes] Tu precisión: { $percent } % ({ $best } de { $made }).
   *[no] Precisión de { $name }: { $percent } % ({ $best } de { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Mayor error: la jugada { $number }, que decidió la partida.**
   *[no] **Mayor error: la jugada { $number }.**
}
review-rivals-mistake = La jugada { $number } decidió la partida: { $pit } fue un error de { $name }.
review-no-mistake = { $you ->
    [yes] **No cometiste ni un error.** ¡Cada siembra fue la mejor!
   *[no] **Ni un error de { $name }.** ¡Cada siembra fue la mejor!
}
review-no-mistake-found = { $you ->
    [yes] **No encontré ningún error tuyo.** ¡Bien jugado!
   *[no] **No encontré ningún error de { $name }.** ¡Bien jugado!
}
review-withheld = Una posición de aquí también está en una partida tuya que cuenta, así que omito sus valores hasta que aquella termine.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Tu resultado final tras cada hoyo: { $worths }
       *[no] Tu resultado final tras cada hoyo, con ≈ si es una estimación: { $worths }
    }
   *[no] { $exact ->
        [yes] Resultado final para { $name } tras cada hoyo: { $worths }
       *[no] Resultado final para { $name } tras cada hoyo, con ≈ si es una estimación: { $worths }
    }
}
review-worths-coming = Sigo calculando lo que valía cada hoyo.
best-line-title = { $you ->
    [yes] Cómo pudiste terminar { $score } · paso { $number } de { $count }
   *[no] Cómo { $name } pudo terminar { $score } · paso { $number } de { $count }
}
solution-title = Cómo ganar { $score } el duelo del { $date } · paso { $number } de { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Tus estadísticas
   *[no] Estadísticas de { $name }
}
stats-empty = Aún no hay resultados.
stats-highest = Nivel más alto vencido: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, en Avalancha: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 semillas): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Contra miembros
stats-members-here = Contra miembros de aquí
stats-rating = { $games ->
    [one] Rating: { $rating }, con { $games } partida puntuada
   *[other] Rating: { $rating }, con { $games } partidas puntuadas
}
stats-ratings-elsewhere = Los ratings se ven en cada servidor.
settings-sound = { $on ->
    [yes] Avisos de turno: sí
   *[no] Avisos de turno: no
}
settings-sound-meaning = Un aviso cuando un miembro lleva un minuto esperando tu jugada. En una terminal, la campana.
settings-text-board = { $on ->
    [yes] Tablero en texto: activado
   *[no] Tablero en texto: desactivado
}
settings-text-board-meaning = La posición en frases con cada tablero, para lectores de pantalla.
settings-challenges = { $on ->
    [yes] Retos: activados
   *[no] Retos: desactivados
}
settings-challenges-meaning = Si los miembros pueden retarte por tu nombre.
settings-animate = { $on ->
    [yes] Animación: sí
    [no] Animación: no
   *[auto] Animación: automática
}
settings-animate-meaning = En automática, las semillas se mueven en lecciones, soluciones y { avalanche }. Activada, en todas tus partidas en solitario.
data-exported = Esto es lo que guardo sobre ti. Las horas van en segundos Unix, y las jugadas de una partida son las letras de sus hoyos en orden.
data-compressed = Es grande, así que va comprimido con gzip.
data-erased = Tus datos están borrados. Si vuelves a jugar, empiezas de cero.
data-kept = No se ha borrado nada.
erase-question = ¿Borrar todos tus datos de Mancala?
erase-what-goes = Tus nombres, ajustes, partidas, lecciones, problemas, desbloqueos, récords, rachas, ratings y títulos desaparecen para siempre, en todos los servidores. Te rindes en las partidas abiertas y sales de cualquier torneo.
erase-what-stays = Tus rivales conservan sus resultados. Solo guardo: si la administración te ocultó o te vetó; una nota de cada duelo que intentaste cuya fecha siga abierta; si tienes el rol de campeón; que estás fuera de un torneo, hasta que acabe; y, durante 30 días, que borraste tus datos, con quién jugaste partidas puntuadas y los puntos que se movieron.
stats-puzzles = Intentados: { $tried } · Mejor racha: { $run }
stats-puzzle-rating = Rating: { $rating }
stats-duels = Jugados: { $played } · Ganados: { $won }
stats-stars = Estrellas: { $stars }
stats-four-weeks = Las últimas cuatro semanas, hasta hoy: 🟩 ganado, 🟨 jugado.
stats-coach = Fuerza: { $strength } de 10
stats-titles = Torneos ganados: { $titles }
settings-language = Idioma: { $language }
settings-language-auto = Idioma: automático
settings-language-meaning = Vale para lo que solo ves tú y tus partidas en solitario. Cámbialo con `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } no tiene aquí ninguna partida con otros miembros que cancelar.
    [one] He cancelado { $games } partida de { $name }, sin resultado.
   *[other] He cancelado { $games } partidas de { $name }, sin resultado.
}
admin-left-own = { $games ->
    [one] He dejado { $games } partida contra ti: quien administra no puede cancelar las suyas.
   *[other] He dejado { $games } partidas contra ti: quien administra no puede cancelar las suyas.
}
admin-hidden = { $name } ya no sale en los rankings de este servidor, y puede seguir jugando.
admin-already-hidden = { $name } ya estaba fuera de los rankings de este servidor.
admin-unhidden = { $name } vuelve a los rankings de este servidor.
admin-not-hidden = { $name } no estaba fuera de los rankings.
setup-title = Mancala en este servidor
setup-saved = Guardado.
setup-card-delayed = **Guardado.** Discord está saturado o tiene problemas, así que haré mi primera publicación en { $channel } en cuanto pueda.
setup-cannot-post = **No puedo escribir en { $channel }, así que el canal diario no cambia.** Dame allí Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos) y vuelve a intentarlo.
setup-zone = Zona horaria: `{ $zone }`, donde el reloj marca { $time }. El día cambia { $when }.
setup-no-summer-time = Un desfase fijo no sigue el horario de verano. Si cambian la hora, indica mejor una ciudad.
setup-cut-short = Este cambio acorta el { $date }. Quienes ganaron aquí el día anterior pueden saltárselo sin perder la racha.
setup-daily-card = Resumen diario: en { $channel }, a las { $time } (`post-hour`). El próximo sale { $when }.
setup-daily-card-rests = Resumen diario: en { $channel }. Está en pausa hasta que alguien vuelva a jugar un duelo.
setup-daily-card-off = Resumen diario: desactivado. Muestra el duelo del día y una tabla que sigue los resultados.
setup-pick-channel = Elige un canal para el resumen diario
setup-post-channel-gone = El resumen diario se detuvo porque se borró su canal.
setup-post-no-access = El resumen diario se detuvo porque ya no puedo ver { $channel }. Déjame verlo y vuelve a indicar `daily-channel`.
setup-post-refused = Discord rechazó el último resumen diario en { $channel }. Necesito allí Ver canal y Enviar mensajes.
setup-card-gone = El último resumen diario de { $channel } se borró, o su hilo se archivó, así que ya no lo actualizo. El próximo saldrá como siempre, o pulsa **Publicar aquí** en `/mancala-admin setup`.
setup-limit-channels = Para limitarme a algunos canales, usa Ajustes del servidor › Integraciones.
check-all-granted = Tengo todos los permisos que necesito en este canal.
check-missing = En este canal me falta: **{ $permissions }**.
check-cure = Dáselos a mi rol, o en Editar canal › Permisos. Mientras tanto se puede jugar, pero quizá fallen las imágenes, los avisos o el resumen diario.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-attach-files = Adjuntar archivos
admin-forfeited = Su partida de torneo se da por perdida.
admin-banned = { $name } queda fuera de los retos, torneos y rankings de este servidor.
admin-already-banned = { $name } ya tenía un veto aquí.
admin-unbanned = { $name } ya no tiene veto aquí.
admin-not-banned = { $name } no tenía ningún veto.
admin-removed = { $name } queda fuera de los torneos en que estaba aquí, y podrá unirse a otros.
admin-not-entered = { $name } no está en ningún torneo aquí.
admin-withdrew-too = Jugabas en el mismo torneo, así que tú también quedas fuera.
admin-titles-passed = Sus títulos de los últimos 30 días pasan a la siguiente persona que ganó allí una partida.
admin-refunded = { $members ->
    [0] Nadie tenía puntos que recuperar. La devolución cubre 30 días, se hace una vez y no te incluye.
    [one] He devuelto sus puntos a { $members } miembro: { $points } en total.
   *[other] He devuelto sus puntos a { $members } miembros: { $points } en total.
}
setup-quiet = { $on ->
    [yes] Modo discreto: activado. Las partidas en solitario, los rankings y las repeticiones son privados.
   *[no] Modo discreto: desactivado. Con `quiet`, las partidas en solitario, los rankings y las repeticiones serán privados.
}
setup-role = Rol de campeón: { $role }. Es para quien gane cada torneo.
setup-role-none = Rol de campeón: ninguno. Indica `champion-role` para dárselo a quien gane cada torneo.
setup-ping-role = Rol de avisos: { $role }. Cualquiera puede tomarlo con **Avísame**, y con él los canales que abra.
setup-ping-role-none = Rol de avisos: ninguno. Usa `ping-role` para que se puedan pedir avisos del resumen diario y los torneos.
setup-cannot-ping = **Discord no me deja mencionar ese rol.** Permite que cualquiera lo mencione, en Ajustes del servidor › Roles.
setup-how-to-clear = Para dejar un ajuste como estaba al principio, elígelo en `clear`.
role-failed = **No pude mover el rol de campeón.** El resultado se mantiene.
role-refused = **No puedo usar ese rol, así que no cambié nada.**
role-gone = El rol se ha borrado. Elige otro con `/mancala-admin setup`.
role-automatic = El rol es de todo el mundo, o de una app. Crea uno nuevo.
role-powerful = El rol da un poder que los demás miembros no tienen, como moderar o mencionar a todos. Quítale ese permiso o elige otro.
role-beyond-admin = Tú no podrías dar ese rol a mano: hace falta Gestionar roles y un rol tuyo por encima. Pídeselo a quien pueda.
role-beyond-bot = Necesito Gestionar roles, y que mi rol esté por encima de ese. Las dos cosas se arreglan en Ajustes del servidor › Roles.
role-member-gone = Quien ganó ya no está en el servidor.
role-needs-two-factor = Este servidor exige la autenticación en dos pasos para gestionar roles. Quien me aloja debe activarla en su cuenta de Discord.
role-not-answered = Discord falló o se negó. Quien administre puede reintentarlo más tarde o mover el rol a mano.
activity-title = Actividad de Mancala en este servidor
activity-counts = { $days ->
    [1] Último día
    [7] Última semana
   *[30] Últimos 30 días
} · Personas: { $players } · Partidas: { $games } · Duelos: { $duels } · Problemas: { $puzzles }
activity-hidden = Fuera de los rankings: { $name }
activity-banned = Con veto: { $name }
activity-given = { $when }, por { $admin }
activity-sanctions = Con veto: { $banned } · Fuera de los rankings: { $hidden }
activity-no-sanctions = Nadie tiene veto ni está fuera de los rankings.
activity-pings-refused = Discord rechaza mis avisos de turno en { $channels }. Necesito allí Ver canal y Enviar mensajes.
activity-boards-refused = No se pudieron publicar los tableros del último torneo en { $channel }. Ejecuta allí `/mancala-admin check`.
activity-nothing-fails = No falla ninguna publicación.
check-optional-threads = Opcional: con Crear hilos públicos, llevo las partidas de un torneo en un hilo.
check-optional-thread-messages = Opcional: con «Enviar mensajes en hilos» puedo publicar las partidas de un torneo en su hilo.
check-optional-roles = Opcional: con Gestionar roles, puedo dar un rol a quien gane un torneo.
setup-language = Idioma: { $language }. Se usa en los tableros compartidos, avisos y publicaciones.
setup-language-auto = Idioma: { $language }, el que Discord tiene para este servidor. Indica `language` para usar otro en los tableros compartidos, avisos y publicaciones.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Para ti, con el mejor juego, { $best } termina { $high }; { $other } termina { $low }.
   *[no] Para { $name }, con el mejor juego, { $best } termina { $high }; { $other } termina { $low }.
}
reason-scores-duel = Contra las respuestas reales de { $rival }, { $best } termina como mucho { $high }; { $other } termina { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Podrías sembrar { $pits } y guardar { $stones } semillas, capturando en el hoyo { $at } de { $rival }.
       *[no] Podrías sembrar { $pits } y sumar { $stones } a tu granero en un turno.
    }
    [rival] { $captures ->
        [yes] { $name } podría sembrar { $pits } y guardar { $stones } semillas, capturando en tu hoyo { $at }.
       *[no] { $name } podría sembrar { $pits } y sumar { $stones } a su granero en un turno.
    }
   *[neither] { $captures ->
        [yes] { $name } podría sembrar { $pits } y guardar { $stones } semillas, capturando en el hoyo { $at } de { $rival }.
       *[no] { $name } podría sembrar { $pits } y sumar { $stones } a su granero en un turno.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Si sembraras { $own }, { $rival } podría sembrar { $pits } y guardar { $stones } semillas, capturando en tu hoyo { $at }.
       *[no] Si sembraras { $own }, { $rival } podría sembrar { $pits } y sumar { $stones } a su granero.
    }
    [rival] { $captures ->
        [yes] Si { $name } sembrara { $own }, tú podrías sembrar { $pits } y guardar { $stones } semillas, capturando en el hoyo { $at } de { $name }.
       *[no] Si { $name } sembrara { $own }, tú podrías sembrar { $pits } y sumar { $stones } a tu granero.
    }
   *[neither] { $captures ->
        [yes] Si { $name } sembrara { $own }, { $rival } podría sembrar { $pits } y guardar { $stones } semillas, capturando en el hoyo { $at } de { $name }.
       *[no] Si { $name } sembrara { $own }, { $rival } podría sembrar { $pits } y sumar { $stones } a su granero.
    }
}
reason-sweep = { $you ->
    [mover] Si sembraras { $own }, la partida podría acabar justo después con una barrida, y { $sweeper } sumaría { $stones } a su granero.
    [sweeper] Si { $name } sembrara { $own }, la partida podría acabar justo después con una barrida, y tú sumarías { $stones } a tu granero.
    [both] Si sembraras { $own }, la partida podría acabar justo después con una barrida, y tú sumarías { $stones } a tu granero.
   *[neither] Si { $name } sembrara { $own }, la partida podría acabar justo después con una barrida, y { $sweeper } sumaría { $stones } a su granero.
}
reason-captures = { $you ->
    [yes] Jugando hasta el final, lo que más cuenta son las capturas: capturas { $more } tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
   *[no] Jugando hasta el final, lo que más cuenta son las capturas: { $name } captura { $more } tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
}
reason-sown = { $you ->
    [yes] Jugando hasta el final, lo que más cuenta es llegar al granero: siembras { $more } en él tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
   *[no] Jugando hasta el final, lo que más cuenta es llegar al granero: { $name } siembra { $more } en él tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
}
reason-swept = { $you ->
    [yes] Jugando hasta el final, lo que más cuenta es guardar semillas para la barrida: barres { $more } tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
   *[no] Jugando hasta el final, lo que más cuenta es guardar semillas para la barrida: { $name } barre { $more } tras el hoyo { $first }, pero { $fewer } tras el hoyo { $second }.
}
reason-free-turn = El hoyo { $pit } termina en el granero, y eso da un turno extra.
reason-best-captures = El hoyo { $pit } termina en el hoyo vacío { $at }, y captura { $stones }.
reason-later-capture = { $you ->
    [yes] Con el mejor juego tras el hoyo { $first }, más tarde capturarías { $stones } en el hoyo { $at }.
   *[no] Con el mejor juego tras el hoyo { $first }, más tarde { $name } capturaría { $stones } en el hoyo { $at }.
}
reason-gives = El hoyo { $other } siembra { $stones } más en la otra fila que el hoyo { $best }.

## Lessons

lesson-title = Lección { $number } de { $count } · { $title }
lesson-sign = ↻ da un turno extra.
lesson-sowing = Sembrar
    .idea = Juegas con Morado ●: la fila morada y su gran granero son tuyos, y gana el granero más lleno. Elige un hoyo y sus semillas caerán una a una en los siguientes, en sentido antihorario.
    .goal = Siembra un hoyo cuyas semillas lleguen a tu granero.
    .passed = Una semilla en tu granero es tuya para siempre. Las que sobran siguen hacia la fila de Azul.
    .failed = Las semillas se acabaron antes de tu granero. Elige un hoyo más cercano.
lesson-free-turn = El turno extra
    .idea = Si tu última semilla cae en tu granero, vuelves a jugar. Para eso F necesita 1 semilla, E necesita 2, y así hasta 6 para A.
    .goal = Consigue un turno extra.
    .passed = La última semilla cayó en tu granero, así que te toca otra vez.
    .failed = La última semilla no cayó en tu granero. Busca el hoyo con tantas semillas como pasos le faltan.
lesson-chain = Una cadena
    .idea = A un turno extra le puede seguir otro. El orden importa, porque cada siembra agrega semillas a los hoyos por los que pasa.
    .goal = Consigue tres turnos extra seguidos.
    .passed = Tres semillas guardadas y te sigue tocando. Si empiezas junto al granero, los demás hoyos quedan como estaban.
    .failed = Ya no se pueden lograr tres seguidos. Empieza por el turno extra más cercano a tu granero para no estropear los demás.
lesson-capture = Una captura
    .idea = Si tu última semilla cae en un hoyo tuyo vacío, te la guardas junto con todas las del hoyo de enfrente.
    .goal = Captura las semillas del hoyo D de Azul.
    .passed = Capturar es la forma más rápida de llenar tu granero. Eso sí, enfrente tiene que haber semillas.
    .failed = La última semilla debe caer en tu hoyo vacío D. Cuenta hacia atrás: ¿qué hoyo tiene las justas?
lesson-guard = Proteger un hoyo
    .idea = Azul ◆ siembra de la F a la A, y también captura. Las 2 semillas de su D acabarían en su B vacío, que está frente a tus 8.
    .goal = Salva tus 8 semillas.
    .passed = No quedaba nada que llevarse. Antes de cada jugada, mira los hoyos que tienen enfrente uno vacío.
    .failed = Azul se las llevó. Saca las semillas de B antes de que pueda.
lesson-lap = Una vuelta entera
    .idea = Un montón grande da toda la vuelta, saltándose el granero de Azul. Tras 13 semillas regresa al hoyo que acaba de dejar vacío.
    .goal = Captura con una vuelta entera.
    .passed = Con 13 semillas justas siempre se captura, porque la propia vuelta deja una en el hoyo de enfrente.
    .failed = Eso no dio la vuelta. Busca el hoyo con 13 semillas.
lesson-sweep = La barrida
    .idea = La partida termina en cuanto una fila se vacía, y el otro lado se guarda todo lo que queda en la suya. A Azul le queda una semilla.
    .goal = Gana sin darle más semillas a Azul.
    .passed = Azul se quedó sin nada, así que barriste toda tu fila. Al final de la partida, mantén tus semillas en tu lado.
    .failed = Sembraste una semilla en la fila de Azul, así que la partida sigue. Elige un hoyo cuyas semillas se queden todas en tu lado.
lesson-avalanche = Avalancha
    .idea = Si tu última semilla cae en un hoyo con semillas, de cualquier fila, las recoges todas y sigues sembrando. No hay capturas.
    .goal = Empieza una avalancha que acabe en tu granero.
    .passed = Acabó en tu granero, así que repites. Avalancha se gana con turnos largos.
    .failed = Acabó en un hoyo vacío, así que tu turno terminó. Busca un hoyo cuya última semilla caiga entre otras.
lesson-all-passed = { $duel ->
    [yes] **Y esas son todas las reglas.** Tu Duelo diario te espera.
   *[no] **Y esas son todas las reglas.** El tutor jugará contigo con suavidad y te dará pistas.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ da un turno extra, y ✖ captura.
}
coach-turned = El tablero está girado para que juegues con Morado: A y F han cambiado de sitio.
coach-hint-coming = Estoy pensando una pista.
coach-hint = { $exact ->
    [yes] Lo mejor es { $pits }.
   *[no] { $pits } parece lo mejor, pero es una estimación.
}
coach-threw-away-win = Con { $pit } se escapó una victoria.
coach-stronger = { $best } era más fuerte.
coach-praise = ¡Bien visto! { $pit } era el mejor hoyo, y no era fácil de ver.
coach-next-strength = La próxima vez jugaré con fuerza { $strength }.
coach-stays-after-help = Tuviste algo de ayuda, así que seguiré con fuerza { $strength }.

## Puzzles

puzzle-title = Problema { $id }
puzzle-unrated = sin rating
puzzle-task = Morado juega y gana.
puzzle-shared = { $name } compartió este problema. ¿Puedes resolverlo?
puzzle-aim = Solo un hoyo gana. Una pista cuenta como fallo.
puzzle-go-on = Correcto. Sigue.
puzzle-hint = Siembra { $pit }.
puzzle-solved = **¡Resuelto!** Has guardado { $stones }, más de la mitad.
puzzle-solved-mid-game = **¡Resuelto!** Guardaste aquí { $stones } semillas más que Azul, y ganas con el mejor juego.
puzzle-failed = { $pit } no gana.
puzzle-why-allows = Deja que Azul sume { $stones } a su granero.
puzzle-why-earns = Otro hoyo guarda { $stones } de inmediato.
puzzle-why-ends = Otro hoyo lleva al final de la partida, y guarda { $stones } con la barrida.
puzzle-why-captures = { $side ->
    [purple] Pierde capturas: jugando hasta el final, capturas { $worse }, frente a { $better } con el hoyo correcto.
   *[navy] Deja semillas expuestas: jugando hasta el final, Azul captura { $worse }, frente a { $better } con el hoyo correcto.
}
puzzle-why-sown = { $side ->
    [purple] Menos siembras tuyas llegan a tu granero: hasta el final caen { $worse } en él, frente a { $better } con el hoyo correcto.
   *[navy] Más siembras de Azul llegan a su granero: hasta el final caen { $worse } en él, frente a { $better } con el hoyo correcto.
}
puzzle-why-swept = { $side ->
    [purple] Guarda muy pocas semillas: al final, barres { $worse }, frente a { $better } con el hoyo correcto.
   *[navy] Deja que Azul conserve semillas: al final, Azul barre { $worse }, frente a { $better } con el hoyo correcto.
}
puzzle-best-play = El mejor juego termina { $score } para ti, y empieza así:
puzzle-solution = Esta es la solución:
puzzle-idea-chain = La idea era una cadena: turnos extra en el orden correcto.
puzzle-idea-capture = La idea era una captura.
puzzle-idea-defence = La idea era defender: primero, impedir la captura de Azul.
puzzle-idea-endgame = La idea era el final: contar lo que aún puede guardar cada lado.
puzzle-rating = Rating en problemas: { $rating } · Racha: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Arena de Mancala
   *[knockout] Eliminatoria de Mancala
}
tournament-rules = { $format ->
    [arena] Una arena: únete cuando quieras y juega tantas partidas como te apetezca. Ganar da 2 puntos, y empatar, 1.
   *[knockout] Una eliminatoria: quien gana pasa de ronda, hasta que queda una sola persona.
}
tournament-terms = Las partidas puntúan, tienen inicio equilibrado y no se puede deshacer.
tournament-weekly = Se celebra cada semana.
tournament-starts = Empieza el { $date }, { $when }.
tournament-starts-and-lasts = Empieza el { $date }, { $when }, y dura { $minutes } min.
tournament-check-in-later = La confirmación se abre { $minutes } minutos antes, con un aviso.
tournament-check-in-count = La confirmación está abierta. Presentes: { $ready } de { $entrants }
tournament-check-in = Empieza { $when }. { $format ->
    [arena] Pulsa **Aquí estoy** y te buscaré rival.
   *[knockout] Pulsa **Aquí estoy**, o empezará sin ti.
}
tournament-round = En juego: { $round }
tournament-final = ¡Ha empezado la final! { $pairing }: { $board }
tournament-arena-running = Está en marcha, y las últimas partidas empiezan { $when }.
tournament-arena-closing = Se acabó el tiempo, y se están jugando las últimas partidas.
tournament-knockout-running = Está en marcha. En **Tabla** se ve el cuadro.
tournament-games-in = Las partidas están en { $channel }.
tournament-no-entrants = Aún no se ha unido nadie.
tournament-entrants = Participantes ({ $count }): { $names }
tournament-counts = Participantes: { $entrants } · Partidas en juego: { $playing } · Terminadas: { $finished }
tournament-champion = Gana el torneo: { $name }
tournament-second = Segundo puesto: { $name }
tournament-third = Tercer puesto: { $name }
tournament-congratulations = ¡Enhorabuena, { $player }!
tournament-off-by = { $name } anuló este torneo.
tournament-off-by-admin = La administración anuló este torneo.
tournament-off-cannot-post = Este torneo se anuló porque pasé diez minutos sin poder publicar sus tableros. `/mancala-admin check` dice qué me falta.
tournament-off-too-few = Este torneo se anuló porque había menos de dos personas presentes.
tournament-off-nobody-scored = Este torneo queda sin título, porque nadie puntuó.
tournament-off-winner-absent = Este torneo queda sin título, porque quien ganó nunca se presentó a un tablero.
tournament-off-nobody-left = Este torneo queda desierto, porque no quedaba nadie para ganarlo.
tournament-announced = El torneo está anunciado para el { $date }, y funcionará solo: { $link }
tournament-card-delayed = El torneo está creado. Discord está saturado o tiene problemas, así que publicaré su tarjeta en cuanto pueda.
tournament-cannot-post = **No puedo escribir en { $channel }, así que no hay torneo.** Dame aquí Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos) y vuelve a intentarlo.
tournament-entered = ¡Estás dentro! Empieza { $when }, y te avisaré con tu tablero.
tournament-entered-early = ¡Estás dentro! Empieza { $when }. Te avisaré { $minutes } minutos antes, y tendrás que pulsar **Aquí estoy**.
tournament-ready = Estás en la cola. Te avisaré con tu tablero en cuanto haya rival.
tournament-ready-lapses = Si no llega nadie en { $minutes } minutos, no hace falta que esperes: te avisaré una vez cuando llegue.
tournament-readiness-expired = No llegó ningún rival en { $minutes } minutos, así que ya no estás en espera. Te avisaré una vez si aparece alguno.
tournament-rival-waits = Hay un rival esperando. Pulsa **Otra partida** para jugar.
tournament-nobody-left = Ya jugaste todas tus partidas con quienes están aquí. Si se une alguien más, podrás jugar.
tournament-waiting = Participas, pero ahora mismo no tienes partida. En **Tabla** se ve el cuadro.
tournament-knocked-out = Ya no sigues en esta eliminatoria. **Tabla** muestra cómo continúa.
tournament-playing = Antes tienes una partida que jugar. `/mancala board` te la trae.
tournament-playing-at = Antes tienes una partida que jugar: { $link }
tournament-left = Saliste. Puedes volver a unirte antes de que empiece.
tournament-left-arena = Has salido, y conservas tus puntos. Con **Unirme** puedes volver.
tournament-ask-to-leave = { $format ->
    [arena] **¿Salir de la arena?** Pierdes la partida que estás jugando.
   *[knockout] **¿Salir de la eliminatoria?** Pierdes tu cruce y no podrás volver.
}
tournament-ask-to-call-off = **¿Anular { $name }?** { $weekly ->
    [yes] Se cancelan sus partidas abiertas, se avisa a quienes participan y no se repetirá.
   *[no] Se cancelan sus partidas abiertas y se avisa a quienes participan.
}
tournament-kept = No cambié nada.
tournaments-open = Torneos próximos o en curso
tournaments-earlier = Torneos anteriores
tournament-withdrew = Has dejado el torneo para siempre. Si tenías una partida abierta, se da por perdida.
tournament-called-off = El torneo queda anulado, y sus partidas abiertas, canceladas.
standings-page = Página { $number } de { $count }
standings-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
standings-own = Vas en el puesto { $place }.
standings-arena-key = Victorias–derrotas–empates. A igualdad de puntos, va delante quien llegó antes.
standings-knockout-key = El número entre paréntesis es el orden de cabeza de serie.
standings-removed = Una persona retirada
bracket-round = { $places ->
    [2] La final
    [4] Semifinales
    [8] Cuartos de final
    [16] Octavos de final
   *[other] Ronda de { $places }
}
bracket-won = { $winner } elimina a { $loser }
bracket-won-final = { $winner } vence a { $loser }
bracket-walkover = { $winner } gana sin jugar a { $loser }
bracket-both-out = { $one } y { $other } quedan fuera
bracket-waits = { $name } espera rival

## Refusals

refusal-onlooker = Esta partida es de otra persona, y sus botones también. Puedes empezar una tuya.
refusal-not-your-turn = No te toca: juega { $name }. Mientras esperas, puedes jugar contra la máquina.
refusal-empty-pit = El hoyo { $pit } está vacío, no hay nada que sembrar. Elige { $legal }.
refusal-game-over = Esa partida terminó, así que no jugué nada. Empieza otra con `/mancala play`.
refusal-game-gone = Esa partida ya no está guardada. Empieza otra con `/mancala play`.
refusal-game-damaged = El registro de esa partida está dañado, así que la he apartado. Avisa a quien me aloja, por favor. `/mancala play` empieza una nueva.
refusal-elsewhere = Esa partida es contra alguien de otro servidor o chat, así que juégala allí.
refusal-elsewhere-at = Esa partida es contra alguien de otro servidor o chat, así que juégala allí: { $link }
refusal-nothing-to-undo = Aún no hay ninguna jugada que deshacer.
refusal-not-your-sowing = Solo puedes pedir deshacer tu propia siembra, y la última fue de tu rival.
refusal-undo-already-asked = Se puede pedir deshacer una vez por jugada, y en esta ya se pidió.
refusal-opponents-question = Esa pregunta la tiene que responder tu rival.
refusal-claim-on-own-turn = Te toca a ti, así que no hay nada que reclamar. Solo puede quien está esperando.
refusal-claim-too-soon = Tu rival aún tiene tiempo. Si no juega, podrás reclamar { $when }.
refusal-clock-stopped = El reloj está parado mientras tengo problemas para conectar con Discord. Nadie pierde tiempo.
refusal-out-of-time = Se te acabó el tiempo.
refusal-locked = { $count ->
    [1] { $level } está bloqueado. Vence a { $rivals } en una partida de cuatro semillas para desbloquearlo: `/mancala play`
   *[other] { $level } está bloqueado. Vence a { $rivals } en partidas de cuatro semillas para desbloquearlo: `/mancala play`
}
refusal-no-open-game = No tienes ninguna partida abierta. Empieza una con `/mancala play`.
refusal-no-finished-game = Aún no tienes ninguna partida terminada que analizar. Juega una con `/mancala play`.
refusal-no-such-game = Ninguna de tus partidas se llama así. Elige una de las sugerencias o no indiques ninguna.
refusal-challenges-need-server = Un reto necesita que alguien lo vea. Lánzalo en un servidor, o agrégame a tu cuenta y lánzalo en un mensaje directo.
refusal-leaderboards-need-server = Los rankings necesitan un servidor del que yo sea miembro.
refusal-admin-needs-server = Los comandos de administración necesitan un servidor del que yo sea miembro.
refusal-add-me = Quien administre puede agregarme con { $link }
refusal-still-works-here = Aquí puedes seguir usando `/mancala play`, `/mancala daily` y `/mancala local`.
refusal-challenged-self = El reto tiene que ser a otra persona. Para mover los dos lados en un dispositivo, usa `/mancala local`.
refusal-challenged-bot = Los bots no aceptan retos. Para jugar contra la máquina, usa `/mancala play`.
refusal-challenges-off = { $name } ha desactivado los retos. Usa `/mancala challenge` sin rival y podrá aceptar cualquiera.
refusal-too-many-challenges = Son demasiados retos por ahora. Podrás lanzar otro { $when }.
refusal-challenge-accepted = Ese reto ya fue aceptado. Lanza el tuyo con `/mancala challenge`.
refusal-challenge-declined = Ese reto fue rechazado. Lanza el tuyo con `/mancala challenge`.
refusal-challenge-cancelled = Ese reto fue cancelado. Lanza el tuyo con `/mancala challenge`.
refusal-challenge-lapsed = Ese reto caducó. Lanza el tuyo con `/mancala challenge`.
refusal-own-challenge = Este reto es tuyo, así que debe responder otra persona. Con **Cancelar** lo retiras.
refusal-not-your-challenge = Ese reto es para otra persona. Lanza el tuyo con `/mancala challenge`.
refusal-only-challenger-cancels = Solo puede cancelarlo quien lo lanzó. Para lanzar el tuyo, usa `/mancala challenge`.
refusal-opponent-full = { $name } ya tiene { $limit } partidas abiertas con miembros. Inténtalo cuando termine alguna.
refusal-opponent-gone = Tu rival ha dejado Mancala, así que no puede haber revancha. Busca a alguien con `/mancala challenge`.
refusal-rematch-began = La revancha ya empezó.
refusal-rematch-began-at = La revancha ya empezó: { $link }
refusal-not-your-offer = Solo puede retirar la revancha quien la ofreció. Puedes dejar que caduque.
refusal-forced-private = Este servidor solo te muestra mis respuestas a ti, así que nadie puede jugar contigo aquí. Prueba por MD o pide a un administrador que permita «Usar aplicaciones externas».
refusal-still-playing = Esa partida sigue abierta. Podrás analizarla en cuanto termine.
refusal-no-moves = Esa partida terminó sin jugadas, así que no hay nada que mostrar.
refusal-duel-still-open = El duelo de esa fecha aún se puede jugar. Su análisis y su repetición se abren { $when }.
refusal-review-would-help = Podrás analizar una partida de dos personas cuando terminen tu duelo y tus partidas puntuadas.
refusal-review-queue-full = La cola de análisis está llena. Inténtalo en 20 segundos: tu partida no se pierde.
refusal-unknown-address = No hay nada en esa dirección, así que nada cambió.
refusal-line-too-long = Una línea puede tener { $limit } jugadas como máximo.
refusal-illegal-move = La jugada { $number } de esa línea no se puede jugar.
refusal-unknown-start = Un análisis debe empezar en el tablero habitual, un inicio equilibrado o probado, o un problema que hayas intentado.
refusal-not-a-position = Una posición son 14 cantidades, y luego `purple` o `navy` según a quién le toque.
refusal-row-empty = { $side ->
    [purple] La fila de Morado está vacía, así que esa partida ya terminó.
   *[navy] La fila de Azul está vacía, así que esa partida ya terminó.
}
refusal-too-many-stones = Esa posición tiene { $stones } semillas, y un tablero admite 48 como máximo.
refusal-bot-stats = Los bots no tienen récords de Mancala. Elige un miembro, o no indiques ninguno para ver los tuyos.
refusal-export-too-large = Tus datos pasan de { $megabytes } MB incluso comprimidos, más de lo que admite Discord. Quien me aloja puede exportarlos por ti.
refusal-not-admin = Eso requiere el permiso Gestionar servidor, así que no cambié nada. Pídeselo a quien administre.
refusal-unknown-zone = No sé qué zona horaria es «{ $typed }», así que no cambié nada. ¿Querías decir { $nearest }?
refusal-unknown-place = No conozco «{ $typed }», así que no cambié nada. Prueba con tu país, o con `UTC+2`.
refusal-not-organiser = Eso requiere el permiso Gestionar servidor o Gestionar eventos, así que no cambié nada. Pídeselo a quien administre.
refusal-post-hour = Indica `post-hour` como una hora de 1 a 23. Los duelos de ayer se cierran a la 1.
refusal-same-role = `ping-role` y `champion-role` deben ser distintos, o cualquiera podría tomar el de campeón. No cambié nada.
refusal-no-ping-role = Este servidor ya no tiene un rol de avisos. Quien administre puede elegir uno con `/mancala-admin setup`.
refusal-cancel-own-games = Quien administra no puede cancelar sus propias partidas. Ríndete en ellas o pídeselo a otra persona del equipo.
refusal-unknown-button = No reconozco ese botón, así que no ha cambiado nada. `/mancala board` recupera una partida abierta, y `/mancala menu` tiene lo demás.
refusal-unknown-command = No reconozco ese comando o alguna de sus opciones. Recarga Discord para tener los actuales, o prueba `/mancala menu`.
refusal-flooding = Vas demasiado rápido, así que me salté eso. Inténtalo en { $seconds } s.
refusal-one-at-a-time = Sigo con lo que pediste antes, así que me salté eso. Inténtalo cuando te haya llegado.
refusal-busy = Ahora mismo tengo demasiado trabajo, así que no jugué nada. Tu partida está a salvo: inténtalo en unos segundos.
refusal-restarting = Me estoy reiniciando, así que no jugué nada. Tu partida está a salvo: inténtalo en un minuto.
refusal-disk-full = No pude guardar eso porque mi disco está lleno. Tu partida sigue como estaba. Avisa a quien me aloja y vuelve a intentarlo.
refusal-database-locked = No pude guardar eso porque mi base de datos está bloqueada. Tu partida sigue como estaba: inténtalo en un momento.
refusal-database-broken = No pude usar mi base de datos, así que no ha cambiado nada. Avisa a quien me aloja: la causa está en mi registro.
refusal-not-shown = Discord no quiso mostrar aquí mi respuesta; puede ser por AutoMod o por un permiso que falta. Tu jugada está guardada, y `/mancala board` vuelve a publicar la partida.
refusal-bug = Algo falló de mi lado y ha quedado registrado. Tu partida está a salvo: `/mancala board` muestra cómo va.
refusal-history-needs-server = Las partidas de otro miembro solo se ven en el servidor donde se jugaron.
refusal-tournaments-need-server = Los torneos necesitan un servidor del que yo sea miembro.
refusal-banned = Tienes un veto en los retos y torneos de este servidor. Puedes seguir jugando contra la máquina, o pedir que te lo quiten.
refusal-avalanche-needs-four = Avalancha tiene 48 semillas, pues sus inicios solo están demostrados para ellas. Omite `stones`.
refusal-avalanche-needs-fair = Desde el inicio clásico, Avalancha se gana en el primer turno, así que los niveles no lo juegan. Omite `start`.
refusal-rival-banned = { $name } tiene vetadas aquí las partidas con miembros. Busca otro rival con `/mancala challenge`.
refusal-fair-needs-four = Un inicio equilibrado necesita cuatro semillas. Quita una de las dos opciones.
refusal-sage-needs-classic = Con un inicio equilibrado es imposible vencer a Sabio. Quita `start` o elige otro nivel.
refusal-duel-already-shared = Ya compartiste este duelo aquí.
refusal-puzzle-already-shared = Puedes compartir un problema al día, y el siguiente { $when }.
refusal-unknown-puzzle = Ese problema no existe. Van del 1 al { $last }.
refusal-id-and-idea = Indica `id` o `idea`, pero no ambos.
refusal-ban-self = El veto tiene que ser para otra persona. Elige otro miembro.
refusal-lift-own = No puedes levantar tu propia sanción. Pídeselo a otra persona que administre.
refusal-sanctioned-bot = Los bots nunca juegan aquí. Elige a un miembro.
refusal-reason-too-long = Un motivo tiene como máximo { $most } caracteres, así que no cambié nada. Escribe uno más corto.
refusal-no-tournament = Aquí no hay ningún torneo. Quien administre puede organizar uno con `/mancala-admin tournament`.
refusal-too-many-tournaments = Este servidor ya tiene { $most } torneos. Deja que acabe uno, o anúlalo desde `/mancala tournament`.
refusal-starts-and-at = Indica `starts` o `at`, pero no ambos.
refusal-time-unreadable = No entiendo esa hora.
refusal-time-day-or-month = En esa fecha no distingo el día del mes.
refusal-time-morning-or-evening = Esa hora puede ser de la mañana o de la tarde, así que añade `am` o `pm`.
refusal-time-no-time = A ese día le falta la hora.
refusal-time-which-zone = Varias zonas horarias se llaman así: indica una ciudad o un desfase como `UTC-6`.
refusal-time-skipped = Esa hora no existe, porque entonces se adelanta el reloj.
refusal-time-repeated = Esa hora ocurre dos veces, porque entonces se atrasa el reloj.
refusal-time-past = Esa hora ya pasó.
refusal-time-too-far = Faltan más de { $days } días para eso.
refusal-time-example = Indica `at` como `sábado 20:00` o { $example }. Lo leo en { $zone }.
refusal-start-out-of-range = Indica `starts` en minutos, de 1 a { $most }, que es una semana.
refusal-length-out-of-range = Indica `length` en minutos, de 1 a { $most }, que es una semana.
refusal-knockout-has-no-length = Una eliminatoria dura hasta que alguien la gana, así que no indiques `length`.
refusal-name-has-markup = El nombre de un torneo es texto sin más. Escríbelo otra vez sin menciones, enlaces ni formato.
refusal-name-too-long = El nombre de un torneo tiene { $most } caracteres como máximo. Escribe uno más corto.
refusal-note-too-long = Una nota tiene como máximo { $most } caracteres. Escribe una más corta.
refusal-tournament-over = Ese torneo ya terminó. `/mancala tournament` muestra el más reciente.
refusal-too-late = { $format ->
    [arena] Se acabó el tiempo de esta arena y ya no empiezan más partidas. En **Tabla** verás cómo termina.
   *[knockout] Esta eliminatoria ya empezó y no admite a nadie más. Puedes seguirla en **Tabla**.
}
refusal-tournament-full = Este torneo está lleno, con { $most } participantes. Puedes seguirlo en **Tabla**.
refusal-not-entered = No estás en este torneo. `/mancala tournament` muestra cómo unirte.
refusal-withdrawn = Estás fuera de este torneo definitivamente. Puedes unirte al próximo.
refusal-board-on-its-way = Estoy a punto de publicar el tablero de esa partida, y te avisaré. Su reloj aún no corre.

## Help

help-rules-title = Cómo se juega al Mancala (Kalah)
help-rules =
    Morado ● y Azul ◆ tienen una fila y un granero cada uno. Morado empieza y siembra de la A a la F; Azul, de la F a la A. Gana el granero más lleno.
    {""}**Sembrar.** Elige uno de tus hoyos. Sus semillas caen una a una, en sentido antihorario, en los siguientes: también en tu granero, pero nunca en el de tu rival.
    {""}**Turno extra.** Si la última semilla cae en tu granero, vuelves a jugar.
    {""}**Captura.** Si cae en un hoyo tuyo vacío y el de enfrente tiene semillas, te guardas esa y todas las de enfrente.
    {""}**Barrida.** La partida termina en cuanto una fila se vacía. El otro lado se guarda lo que queda en la suya.
    Otros nombres: al granero también se le llama almacén o mancala; a las semillas, piedras o fichas; y a los hoyos, casas o cuencos.
help-avalanche =
    {""}**Siembra** como siempre. Si tu última semilla cae en un hoyo con semillas, de cualquier fila, recógelas todas y sigue desde ahí. Toda la avalancha es una jugada.
    {""}**Se detiene** en tu granero, lo que da un turno extra, o en un hoyo vacío, lo que acaba tu turno. No hay capturas.
    {""}**La partida acaba** si una fila está vacía cuando las semillas se detienen. El otro lado guarda su propia fila, y gana el granero más lleno.
    {""}**Inicios.** El tablero habitual se gana en el primer turno, así que se parte de uno que, con juego perfecto, acaba con dos semillas de diferencia como mucho.
help-controls-title = Controles
help-controls =
    Los hoyos van de A a F desde la izquierda en las dos filas, así que los enfrentados comparten letra. `C · 4` es el hoyo C, con 4 semillas. Hoyo tocado, hoyo jugado.
    {""}**Deshacer** retira tu última siembra y la respuesta de la máquina. Contra un miembro, primero se le pregunta.
    {""}**Último turno** repite las últimas siembras, semilla a semilla.
    {""}**Menú** abre la pantalla de inicio y deja tu partida como está.
    {""}**Rendirme** pregunta antes, y cuenta como derrota.
    {""}**Pedir victoria** termina una partida contra un miembro al que se le acabó el tiempo.
    Un duelo da ⭐ por ganar, ⭐⭐ a medio camino del máximo y ⭐⭐⭐ por el máximo.
help-tips-title = Consejos
help-tips =
    {""}**Cuenta hasta tu granero.** Con Morado, F necesita 1 semilla para un turno extra, E necesita 2, y así hasta 6 para A.
    {""}**Encadena turnos extra.** Juega primero el más cercano a tu granero: no altera los demás.
    {""}**Abre con C.** Da un turno extra, y seguir con F es el comienzo más fuerte que hay.
    {""}**Prepara una captura.** Vacía un hoyo que esté frente a uno lleno, y luego haz caer ahí tu última semilla.
    {""}**Protege un hoyo lleno.** Si enfrente hay uno vacío, cuenta si tu rival puede caer en él. Si puede, siémbralo o tapa el hueco.
    {""}**No alimentes a tu rival.** Las semillas que pasan de tu granero las jugará el otro lado.
    {""}**Reparte tus hoyos.** Varios montones pequeños te dan opciones; uno grande es un blanco.
    {""}**Mira más allá.** Antes de sembrar, busca la mejor respuesta de tu rival.
    {""}**Mide el final.** Quien conserva semillas se las guarda. Mantén las tuyas en tu lado y haz jugadas pequeñas hasta que tu rival se quede sin nada.
help-faq-title = Preguntas
help-faq =
    {""}**Caí en un hoyo mío vacío. ¿Por qué no capturé?** El de enfrente también estaba vacío. Para capturar tiene que haber semillas; si no, la tuya se queda. Algunos reglamentos difieren.
    {""}**Pasé de 24 semillas. ¿Por qué sigue la partida?** Dura hasta que se vacía una fila, y tu margen cuenta para los récords.
    {""}**Vacié mi fila primero. ¿Por qué perdí?** Eso termina la partida, pero gana el granero más lleno.
    {""}**¿La máquina hace trampa?** No. La misma posición en la misma partida recibe siempre la misma respuesta, incluso tras deshacer.
    {""}**¿Se puede vencer a Sabio?** Sí: empezar vale 8 semillas. Pero castiga cada desliz.
    {""}**¿Cuándo cambia el duelo?** A medianoche en la zona horaria del servidor, o en UTC fuera de él. Si ya lo abriste, tienes una hora más para terminarlo.
    {""}**¿Qué es el máximo posible?** La mayor cantidad de semillas que se le puede ganar al Astuto de ese día.
    {""}**¿Dónde está mi partida?** Se guarda tras cada jugada. `/mancala board` la recupera.
help-privacy-title = Privacidad
help-contact = Para informar de un problema o un abuso, escribe a quien me aloja: { $contact }
help-backups = **Copias de seguridad.** Se hace una al día y se elimina a los siete días. El borrado no les afecta.
help-web-privacy = **El tablero en vivo.** El anfitrión ve la dirección de red de quien lo abre. Una cookie mantiene tu sesión 30 días.
help-privacy =
    {""}**Qué se guarda.** Tu id y tu nombre de Discord; tu apodo en cada servidor donde juegas; tus ajustes; tus partidas, con sus jugadas, horas, idioma, análisis y el lugar de cada tablero; tus lecciones, problemas y la fuerza del tutor; tus récords, duelos, rachas, ratings y torneos; los servidores donde has jugado; los retos que lanzas o recibes; y si la administración te ocultó o te vetó.
    {""}**Para qué.** Para que tus partidas sigan y para mostrar récords y rankings. Nada se vende ni se comparte. No puedo leer tus mensajes.
    {""}**Quién lo ve.** Los miembros ven tus partidas públicas, tus estadísticas y tu puesto en los rankings de su servidor. Un apodo solo se muestra en su servidor, y nunca digo dónde más juegas.
    {""}**Cuánto tiempo.** Hasta que lo borres. Los retos se olvidan un día después de caducar. Las copias de seguridad duran lo que las conserve quien me aloja.
    {""}**Tú decides.** `/mancala data` lo exporta o lo borra todo. Al borrar solo queda: si te ocultaron o vetaron; una nota de cada duelo que intentaste, hasta que su fecha se cierre en todas partes; si tienes el rol de campeón; que estás fuera de un torneo, hasta que acabe; y, durante 30 días, que borraste tus datos, con quién jugaste partidas puntuadas y los puntos que se movieron.
    {""}**Dónde.** En un archivo en la máquina de quien me aloja, que debería cifrar ese disco.

## The terminal

terminal-hint = Escribe la letra de un hoyo, una palabra entre [corchetes], o: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Todo está guardado. Ejecuta `mancala play` para seguir.
terminal-new-save-file = Tu progreso se guarda en un archivo nuevo, { $path }. Para usar uno de otra carpeta, define DATABASE_PATH.
terminal-saved-as = Guardado como { $path }
terminal-more = Toca Intro para ver más.
terminal-discord-only = { $command } (en Discord)
terminal-chart-tie = empate
terminal-after-sowing = Tras { $pit } de { $name }:
terminal-chart-move = jugada { $number }
terminal-game-over = Esa partida terminó. Elige algo entre [corchetes] o escribe menu.
terminal-question-waits = Hay una pregunta pendiente, así que no se sembró nada. Escribe una de sus respuestas entre [corchetes].
terminal-ambiguous = Eso podría ser { $labels }. Escribe un poco más.
terminal-disabled = { $label } no hace nada aquí. Elige otra cosa.
terminal-by-letter = Los hoyos van por letra, no por número: escribe una de la A a la F.
terminal-unknown = «{ $typed }» no es un hoyo de A a F ni ninguna de las opciones. { terminal-hint }
terminal-control-keys = Las flechas y otras teclas así no hacen nada aquí. Escribe letras y toca Intro.
terminal-line-too-long = Esa línea pasa de { $limit } bytes, así que me la he saltado.
terminal-local-usage = Escribe `local` y, si quieres, `3` para tres semillas o `fair` para un inicio equilibrado. Añade `avalanche` para jugar a Avalancha.
terminal-play-usage = Escribe `play` y, si quieres, un nivel y `3` o `fair`: `play astuto 3`. Añade `avalanche` para jugar a Avalancha.
terminal-puzzle-usage = Escribe `puzzle` y, si quieres, su número, o `chain`, `capture`, `defence` o `endgame`.
terminal-help-usage = Escribe help y luego reglas, avalancha, controles, consejos, preguntas o privacidad.
terminal-settings-usage = Escribe settings, luego sound, animate, text-board o challenges, y luego on u off. También vale `animate auto`. O escribe settings language y luego auto o uno de estos: { $languages }.
terminal-data-usage = Escribe data exportar o data borrar.
terminal-coach-usage = Escribe coach y, si quieres, una fuerza de 1 a 10, máquina para que empiece ella, o equilibrado para un inicio equilibrado. Añade `avalanche` para jugar a Avalancha.

## Slash commands

command-mancala = Jugar al Mancala
command-mancala-menu = Abrir la pantalla de inicio
command-mancala-play = Juega contra la máquina y desbloquea sus niveles
    .level = Contra quién (por defecto: tu nivel más alto, hasta Cerebro)
    .stones = Semillas por hoyo: 4, o 3 para una partida corta
    .private = Mostrarte el tablero solo a ti
    .start = clásico es el tablero de siempre (por defecto); equilibrado, una posición igualada tras unas jugadas
    .rules = Kalah (por defecto) o Avalancha, el juego de relevos
command-mancala-daily = Juega el Duelo diario: un intento, la misma partida para todos
command-mancala-leaderboard = Mostrar los diez primeros puestos de este servidor
    .view = Qué ranking (por defecto: el duelo de hoy)
command-mancala-challenge = Retar a un miembro, o a quien sea
    .opponent = A quién retar (por defecto: puede aceptar cualquiera)
    .pace = en vivo son 10 minutos por jugada (por defecto); lenta, un día; relámpago, un minuto
    .stones = Semillas por hoyo: con 4 puntúa, con 3 es una partida corta
    .start = clásico es el tablero de siempre (por defecto); equilibrado, una posición igualada tras unas jugadas
    .rules = Kalah (por defecto) o Avalancha, el juego de relevos
command-mancala-local = Jugar dos personas en un dispositivo
    .stones = Semillas por hoyo: 4, o 3 para una partida corta
    .start = clásico es el tablero de siempre (por defecto); equilibrado, una posición igualada tras unas jugadas
    .rules = Kalah (por defecto) o Avalancha, el juego de relevos
command-mancala-board = Volver a publicar una partida abierta
    .game = Qué partida, si tienes varias
command-mancala-move = Sembrar un hoyo por su letra
    .pit = El hoyo que siembras
    .game = Qué partida, si tienes varias
command-mancala-review = Ver exactamente lo que costó cada jugada de una partida terminada
    .game = Qué partida (por defecto: la última)
command-mancala-stats = Ver récords, racha y puntuación
    .member = De quién (por defecto: los tuyos)
command-mancala-help = Leer las reglas, los controles y algunos consejos
    .topic = Qué leer (por defecto: las reglas)
command-mancala-settings = Ver o cambiar tus ajustes
    .sound = Avisarte cuando un miembro espera tu jugada
    .text-board = Añadir la posición en frases, para lectores de pantalla
    .challenges = Dejar que los miembros te reten por tu nombre
    .language = El idioma de tus respuestas privadas y tus partidas en solitario
    .animate = Ver moverse las semillas en tus partidas en solitario
command-mancala-data = Exportar o borrar todo lo que se guarda sobre ti
    .action = exportar te envía un archivo; borrar pregunta antes
command-mancala-admin = Gestionar Mancala en este servidor
command-mancala-admin-setup = Ver o cambiar los ajustes de este servidor
    .timezone = Dónde cambia el Duelo diario a medianoche, como Madrid, Lima o UTC-6
    .daily-channel = Dónde publicar cada día el duelo y su tabla
    .language = El idioma de los tableros compartidos, avisos y publicaciones
    .quiet = Hacer privadas las partidas en solitario, los rankings y las repeticiones
    .champion-role = Un rol para quien haya ganado el último torneo
    .clear = Un ajuste que dejar como estaba al principio
    .post-hour = La hora del resumen diario, de 1 a 23 (por defecto: 1)
    .ping-role = Un rol que cualquiera puede tomar, para avisos del resumen diario y los torneos
command-mancala-admin-check = Listar los permisos que me faltan en este canal
command-mancala-admin-cancel = Terminar sin resultado las partidas de un miembro con otros de aquí
    .member = De quién son las partidas
command-mancala-admin-hide = Dejar a un miembro fuera de los rankings de este servidor
    .member = A quién ocultar
    .reason = El motivo. Lo ve la administración y, al exportar sus datos, esa persona (hasta 100 caracteres)
command-mancala-admin-unhide = Devolver a un miembro a los rankings
    .member = A quién volver a mostrar
command-mancala-learn = Aprender a jugar en siete lecciones cortas
command-mancala-coach = Practicar con un tutor que da pistas y avisa de los errores
    .strength = De 1 a 10 (por defecto: sigue tus resultados)
    .first = Quién empieza (por defecto: tú)
    .start = clásico es el tablero de siempre (por defecto); equilibrado, una posición igualada tras unas jugadas
    .rules = Kalah (por defecto) o Avalancha, el juego de relevos
command-mancala-puzzle = Resolver un problema: Morado juega y gana
    .id = El número de un problema (sin rating)
    .idea = Un tipo de problema para practicar (sin rating)
command-mancala-history = Listar partidas terminadas y analizar cualquiera
    .member = De quién (por defecto: las tuyas)
command-mancala-tournament = Ver los torneos de este servidor y los resultados anteriores
command-mancala-admin-tournament = Organizar un torneo en este canal
    .format = arena son tantas partidas como dé el tiempo; en eliminatoria, quien gana pasa
    .starts = Minutos desde ahora (por defecto: 10)
    .length = Los minutos de una arena, hasta una semana (por defecto: 60)
    .pace = relámpago es un minuto por jugada (por defecto); en vivo, 10 minutos; lenta, un día
    .name = Cómo llamarlo
    .at = Cuándo empieza, en la zona horaria del servidor, como sábado 20:00
    .repeat = Repetirlo cada semana a la misma hora
    .note = Una línea para el anuncio, como el premio (hasta 200 caracteres)
command-mancala-admin-activity = Ver cuánto se juega aquí, quién tiene veto y qué publicaciones fallan
command-mancala-admin-ban = Vetar a un miembro en los retos, torneos y rankings de aquí
    .member = A quién vetar
    .refund = Devolver los puntos que otros perdieron contra esa persona en los últimos 30 días
    .reason = El motivo. Lo ve la administración y, al exportar sus datos, esa persona (hasta 100 caracteres)
command-mancala-admin-unban = Quitarle el veto a un miembro
    .member = A quién dejar volver
command-mancala-admin-remove = Sacar a un miembro de los torneos abiertos de este servidor, sin veto
    .member = A quién sacar
context-challenge = Retar a Mancala

## The choices of each option

choice-level =
    .seedling = Brote (nivel 1)
    .smart = Astuto (nivel 2)
    .mastermind = Cerebro (nivel 3)
    .sage = Sabio (nivel 4)
choice-pace =
    .live = en vivo
    .slow = lenta
    .blitz = relámpago
choice-view =
    .today = hoy
    .yesterday = ayer
    .streaks = rachas
    .ladder = niveles
    .rating = rating
    .month = mes
    .puzzles = problemas
    .last-month = mes pasado
    .champions = palmarés
choice-repeat =
    .weekly = cada semana
choice-topic =
    .rules = reglas
    .controls = controles
    .tips = consejos
    .faq = preguntas
    .privacy = privacidad
    .avalanche = avalancha
choice-action =
    .export = exportar
    .erase = borrar
choice-first =
    .me = yo
    .computer = máquina
choice-start =
    .classic = clásico
    .fair = equilibrado
choice-rules =
    .kalah = Kalah
    .avalanche = Avalancha
choice-idea =
    .chain = cadena
    .capture = captura
    .defence = defensa
    .endgame = final
choice-format =
    .arena = arena
    .knockout = eliminatoria
choice-language =
    .auto = automático

## The live board

web-link-is-yours = Este enlace es solo tuyo: quien lo abra juega como tú durante { $days } días. Sirve una vez, dentro de { $minutes } minutos.
web-off = Quien me aloja ha desactivado el tablero en vivo. Los botones de aquí siguen funcionando.
web-signed-out = Cerré todas tus sesiones del tablero en vivo, y tus enlaces ya no sirven.
web-link-spent = Este enlace ya se usó o ha caducado. Pulsa **Abrir tablero** en Discord para tener otro.
web-link-spent-locally = Abre la dirección que `mancala web` mostró al iniciarse por última vez. Tus partidas están guardadas.
web-too-many-pages = Ahora hay demasiadas páginas abiertas, así que esta espera. Cierra las otras que tengas, o usa los botones de Discord.
web-offline = No puedo conectar con el bot, y sigo intentándolo.
web-offline-locally = Se perdió la conexión, y sigo intentándolo. ¿Sigue en marcha `mancala web`?
web-only-watching = Aquí solo puedes mirar, porque no puedo actualizar el mensaje de esta partida. Juega con sus botones en Discord.
web-move-refused = Discord no me dejó mostrar la última jugada, así que el reloj espera. Pulsa un botón del tablero en Discord para seguir.
web-controls =
    {""}**Siembra** tocando un hoyo de tu fila o pulsando su letra. Los hoyos enfrentados comparten letra.
    {""}**Salta** una siembra con un toque en el tablero o con Escape.
    {""}**Repasa** con la lista de jugadas o las flechas.
    {""}**Deshacer** retira tu última siembra. Contra un miembro, antes le pregunta.
web-open-games = Partidas abiertas
web-lessons = Lecciones
web-sound = Sonido
web-close = Cerrar
web-copy = Copiar
web-copied = Copiado
web-language = Idioma
web-language-automatic = Automático
web-export = Exportar mis datos
web-erase = Borrar mis datos
analysis-open-duel = Esta línea pasa por el inicio de un Duelo diario, así que sus resultados se ocultan. Se abren { $when }.
analysis-while-playing = Los resultados están ocultos mientras tengas abierto un duelo, o una partida relámpago o en vivo con un miembro.
analysis-own-games = Tus partidas desde aquí: { $tally }
analysis-not-the-duel = Aquí los dos bandos juegan lo mejor posible, así que los resultados difieren de los del análisis del duelo.
analysis-estimates = { $working ->
    [yes] Un resultado con ≈ es una estimación, que estoy comprobando.
   *[no] Un resultado con ≈ es una estimación. No pude comprobarla a tiempo.
}
analysis-best = Lo mejor es { $pits }, que termina { $score }.
web-privacy-locally = Tus partidas y ajustes están en un archivo de este equipo, y no se envía nada. En **Ajustes** puedes exportarlos o borrarlos. Este navegador guarda el secreto de la página y dos interruptores.
web-erase-what-goes = Tus ajustes, partidas, lecciones, problemas, niveles, récords y rachas se borran para siempre.
web-not-signed-in = Este navegador no tiene sesión, o ya no. Pulsa **Abrir tablero** en Discord para obtener un enlace.
web-shared = Tu resultado va de camino al canal del que viniste.
web-tally = Ganadas–perdidas–empates
web-winner = Ganó
web-rival = Rival
web-member = Miembro
web-puzzle-rating = Puntuación en problemas
web-puzzles-tried = Problemas intentados
web-titles = Torneos ganados
web-highest = Mayor nivel superado
web-duels-won = Duelos ganados
web-best-streak = Mejor racha
web-streak = Racha
web-accuracy = Precisión en partidas revisadas, %
web-rating = Puntuación
web-profile = Perfil
web-three-stones-meaning = Una partida más corta, que no desbloquea niveles.
web-fair-start-meaning = La partida empieza tras unas siembras, donde el juego perfecto empata.
web-fair-start = Equilibrado
web-classic = Clásico
web-play-from-here = Jugar desde aquí
web-analysis-meaning = Mueve ambos lados y mira cómo acaba cada hoyo
web-analysis = Tablero de análisis
web-analyse = Explorar
web-store = Granero
web-set-up-line = O pega 14 cantidades, y purple o navy
web-set-up = Preparar
web-show-values = Mostrar los resultados
web-guess-right = ¡Correcto! Ese hoyo es de los mejores.
web-guess-wrong = Otro hoyo es mejor. El mejor está en dorado.
web-stars = Estrellas
web-grade-mistake = Error
web-grade-slip = Desliz
web-grade-best = La mejor
web-call = Una partida te espera: { $game }
web-level = Nivel { $number }
web-match = Partida
web-watching = Estás mirando
web-clock-waiting = Esperando a Discord
web-thinking = Pensando…
web-to-move = Le toca
web-your-move = Te toca
web-back-to-game = Volver a la partida
web-result = Resultado
web-summary = Resumen
web-start = Comienzo
web-next = Siguiente
web-previous = Anterior
web-moves = Jugadas
web-save = Guardar el archivo
web-challenges = Desafíos
web-pings-meaning = Discord te avisa cuando alguien lleva un minuto esperando tu jugada.
web-pings = Avisos de turno
web-animate-meaning = Si está desactivado, la posición cambia sin más.
web-animate = Semillas en movimiento
web-keys-meaning = Si está desactivado, de la A a la F solo siembran con el foco en el tablero.
web-keys = Teclas de letras en toda la página
web-sound-meaning = Este navegador reproduce el sonido de las semillas.
web-home = Inicio
