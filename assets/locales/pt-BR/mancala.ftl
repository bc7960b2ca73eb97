# Brazilian Portuguese. Model-made, and not reviewed by a native speaker. The English file explains the variables.
# pit: cova · store: depósito · stone: semente · sow: semear · capture: capturar · free turn: jogada extra · sweep: coletar

## Words that go into sentences

side = { $side ->
    [purple] Roxo
   *[navy] Azul
}
level = { $level ->
    [1] Broto
    [2] Esperto
    [3] Gênio
   *[4] Sábio
}
level-style = { $level ->
    [1] O Broto joga ao acaso.
    [2] O Esperto pensa uma jogada à frente.
    [3] O Gênio pensa oito jogadas à frente.
   *[4] O Sábio joga com perfeição.
}
pace-live = ao vivo, 10 minutos por jogada
pace-slow = lenta, um dia por jogada
date = { $day } de { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
} de { $year }
time-left = { $hours ->
    [0] em { $minutes } min
   *[other] em { $hours } h { $minutes } min
}
tally = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}, { $losses ->
    [0] { $losses } derrotas
    [one] { $losses } derrota
   *[other] { $losses } derrotas
}, { $ties ->
    [0] { $ties } empates
    [one] { $ties } empate
   *[other] { $ties } empates
}
place = { $place }º
list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }
list-then = { $rest } e depois { $last }
pairing = { $purple } contra { $navy }
pairing-you = { $side ->
    [purple] ● **Você** contra { $rival }
   *[navy] { $rival } contra ◆ **você**
}
label-you = Você
name-invisible = Alguém
name-erased = Perfil apagado
name-with-side = { $name } ({ $side })
name-with-id = { $name } (…{ $digits })
best-score = Recorde { $stones }
streak = Sequência: { $days }
best-streak = Melhor sequência: { $days }
ladder-title = Níveis
duel-name = Duelo do Dia
placeholder = Um instante…
invite-if-absent = Se eu não estiver na lista de membros, quem administra pode me adicionar com { $link }
files-too-large = O Discord recusou o anexo por ser grande demais.
files-forbidden = O Discord recusou o anexo. Quem administra pode resolver me dando aqui a permissão Anexar arquivos.
files-delayed = Não consegui enviar o arquivo agora. Tente de novo em um minuto.
name-coach = Treinador
puzzles-name = Problemas
pace-blitz = relâmpago, um minuto por jogada
month = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
} de { $year }
list-and-more = { $names } e mais { $count }
language-name = Português do Brasil

## Buttons

button-accept = Aceitar
button-allow = Permitir
button-back = Voltar
button-best-line = Melhor linha
button-biggest-mistake = Maior erro
button-call-off = Cancelar torneio
button-cancel = Cancelar
button-capture = Captura
button-challenge = Desafiar
button-challenge-anyone = Desafio aberto
button-chart = Gráfico
button-claim = Pedir vitória
button-coach = Treinador
button-controls = Controles
button-daily-duel = Duelo do Dia
button-decline = Recusar
button-earlier = Anteriores
button-faq = Dúvidas
button-free-turn = Jogada extra
button-help = Ajuda
button-hint = Dica
button-history = Histórico
button-join = Entrar
button-keep-data = Manter meus dados
button-keep-playing = Continuar jogando
button-last-turn = Último turno
button-leaderboard = Ranking
button-learn = Aprender
button-leave = Sair
button-lessons = Todas as lições
button-menu = Menu
button-more = Mais
button-newer = ◀ Recentes
button-next = Próxima ▶
button-next-game = Próxima partida
button-next-lesson = Próxima lição
button-next-level = Próximo nível
button-next-mistake = Próximo erro
button-next-puzzle = Próximo
button-no = Não
button-notify = Me avise
button-older = Antigas ▶
button-open-board = Abrir tabuleiro
button-play = Jogar
button-play-again = Jogar de novo
button-post-it-here = Publicar aqui
button-practice = Treinar
button-practice-again = Treinar de novo
button-previous = ◀ Anterior
button-privacy = Privacidade
button-puzzle = Problema
button-ready = Estou aqui
button-refresh = Atualizar
button-refuse = Negar
button-rematch = Revanche
button-replay = Reprise
button-resign = Desistir
button-resign-and-start = Desistir e começar
button-resume = Retomar
button-resume-game = Retomar: { $game }
button-review = Análise
button-review-duel = Análise: { $date }
button-rules = Regras
button-sanctions = Ver sanções
button-settings = Ajustes
button-share = Compartilhar
button-sign-out = Sair de todas as abas
button-solution = Solução
button-standings = Tabela
button-stats = Estatísticas
button-step-through = Ver lances
button-stop-daily-card = Parar o resumo diário
button-sweep = Coleta
button-take-back = Voltar atrás
button-tips = Dicas
button-try-again = Refazer
button-try-it = Tentar
button-two-players = A dois
button-undo = Desfazer
button-undo-anyway = Desfazer mesmo assim
button-use-language = Usar { $language }
button-withdraw = Retirar
button-yes-call-off = Sim, cancelar
button-yes-erase = Sim, apagar
button-yes-leave = Sim, sair
button-yes-resign = Sim, desisto

## The board

heading-ladder = { $pairing } (nível { $number })
heading-one-device = um aparelho
heading-three-stones = 3 sementes
heading-fair-start = início equilibrado
heading-match = { $ties ->
    [0] Placar { $first }–{ $second }
    [one] Placar { $first }–{ $second } ({ $ties } empate)
   *[other] Placar { $first }–{ $second } ({ $ties } empates)
}
duel-title = Duelo do Dia · { $date }
practice-title = Treino · o duelo de { $date }
status-thinking = { $name } está pensando…
status-your-move = { $again ->
    [yes] Sua vez de novo.
   *[no] Sua vez.
}
status-to-move = { $again ->
    [yes] { $name } joga de novo.
   *[no] Vez de { $name }.
}
undo-warning = Vencer desfazendo mantém sua sequência, mas fica marcado e atrás de toda vitória sem desfazer.
undo-asked = { $you ->
    [asker] Você pediu a { $rival } para desfazer { $pit }.
    [rival] { $asker } pede para desfazer { $pit }. Você permite?
   *[neither] { $asker } pede para desfazer { $pit }. { $rival }, você permite?
}
undo-refused = { $you ->
    [yes] Você não deixou desfazer.
   *[no] { $rival } não deixou desfazer.
}
undo-allowed = { $you ->
    [asker] { $rival } deixou você desfazer uma jogada.
    [rival] Você deixou { $asker } desfazer uma jogada.
   *[neither] { $rival } deixou { $asker } desfazer uma jogada.
}
resign-question = { $you ->
    [yes] Desistir?
   *[no] Desistir, { $name }?
}
resign-cost-duel = Conta como derrota, e não dá mais para vencer o duelo de hoje.
resign-cost-practice = Aparece como derrota no seu histórico, e não conta para mais nada.
resign-cost-coach = Aparece como derrota no seu histórico, e o treinador talvez jogue mais leve na próxima.
resign-cost-local = O outro lado vence esta partida.
resign-cost-loss = Conta como derrota.
note-outdated = Esse botão estava desatualizado e não jogou nada. Esta é a posição atual.
note-undone = Jogada desfeita.
note-duel = Só esta partida conta para o dia. Ela fecha { $when }.
note-practice = Esta partida é só treino e não muda nada.
note-can-claim = { $you ->
    [yes] Sem jogada, você poderá pedir a vitória { $when }.
   *[no] Sem jogada, { $name } poderá pedir a vitória { $when }.
}
note-can-call-off = { $you ->
    [yes] Sem jogada, você poderá anular a partida { $when }.
   *[no] Sem jogada, { $name } poderá anular a partida { $when }.
}
note-time-is-up = { $begun ->
    [yes] O tempo desta jogada acabou, e já dá para pedir a vitória.
   *[no] O tempo desta primeira jogada acabou. Pedir a vitória anula a partida.
}
note-no-pings = Não consigo avisar da vez aqui sem Ver canal e Enviar mensagens (em um tópico, Enviar mensagens em tópicos).
note-sage-thinking = Sua jogada está salva. Se não vier resposta em 10 segundos, toque em qualquer cova.
note-how-to-play = { $rules ->
    [avalanche] { avalanche-in-short }
   *[kalah] **Como jogar:** escolha uma cova, e as sementes caem uma a uma, no sentido anti-horário. Termine no seu depósito para jogar de novo, ou em uma cova sua vazia para capturar as sementes em frente. Vence o depósito mais cheio.
}
note-capture = As { $stones } sementes capturadas são a última semeada, mais { $facing } da frente.
board-moved = Este tabuleiro foi para uma mensagem mais nova.
board-moved-to = Este tabuleiro foi para uma mensagem mais nova: { $link }
board-bring-back = Não achou? `/mancala board` traz ele até você.
board-stays-in-tournament = O tabuleiro de um torneio fica onde o torneio acontece: { $link }
board-stays-until-your-turn = Só quem está na vez pode levar o tabuleiro para outro canal. Ele está aqui: { $link }
board-stays-after-move = Sua jogada foi feita. O tabuleiro fica onde seu adversário pode vê-lo: { $link }
board-move-refused = Sua jogada foi feita, mas o Discord não me deixou mostrá-la, então o relógio espera. Aperte um botão do tabuleiro para mostrá-la, ou use `/mancala board`: { $link }
heading-coach = { $pairing } (força { $strength })
status-waiting = { $name } está esperando.
note-held = Esta posição também está em uma partida sua que vale, então não respondo nem dou dicas aqui. Desfaça, ou volte quando aquela terminar.
note-casual = Esta partida não vale pontos nem tem avisos, porque não sou membro daqui.
note-paired = { $purple } e { $navy }, esta é a partida de vocês no torneio.
note-clock-starts = O relógio começa com esta mensagem. Cada lado tem pelo menos { $minutes } minutos para a primeira jogada.
note-time-runs-out = { $you ->
    [yes] Sem jogada, seu tempo acaba { $when }.
   *[no] Sem jogada, o tempo de { $name } acaba { $when }.
}
note-both-lose = Sem o pedido, os dois perdem { $when }.
status-must-claim = { $you ->
    [absent] Seu tempo acabou. { $name } pode pedir a vitória.
    [claimer] O tempo de { $absent } acabou. Peça a vitória.
   *[neither] O tempo de { $absent } acabou. { $name }, peça a vitória.
}

## Sowings

turn-sowed = { $you ->
    [yes] Você semeou { $sowings }.
   *[no] { $name } semeou { $sowings }.
}
avalanche = Avalanche
turn-summed-up = { $you ->
    [yes] Você semeou { $pits } em um turno, e guardou { $stones }.
   *[no] { $name } semeou { $pits } em um turno, e guardou { $stones }.
}
sowing-relay = { $sowing } em { $lifts } levas
turn-swept = { $you ->
    [yes] A outra fileira está vazia, então você coletou { $stones ->
        [one] { $stones } semente
       *[other] { $stones } sementes
    } de { $pits }.
   *[no] A outra fileira está vazia, então { $name } coletou { $stones ->
        [one] { $stones } semente
       *[other] { $stones } sementes
    } de { $pits }.
}
sowings-in-a-row = { $before }; depois { $next }
sowing = { $first ->
    [yes] { $stones ->
        [one] { $pit } ({ $stones } semente)
       *[other] { $pit } ({ $stones } sementes)
    }
   *[no] { $pit } ({ $stones })
}
sowing-free-turn = { $sowing }, jogada extra
sowing-capture = { $sowing } e capturou { $captured } em { $at }
text-board-row = { $side ->
    [purple] As covas do Roxo, semeadas de A para F:
   *[navy] As covas do Azul, semeadas de F para A:
}
text-board-pit = { $pit } tem { $stones }, de frente para { $facing }.
text-board-store = { $side ->
    [purple] O depósito do Roxo tem { $stones }.
   *[navy] O depósito do Azul tem { $stones }.
}

## Alt text

alt-side = { $side ->
    [purple] Covas do Roxo de A a F: { $pits }. Depósito do Roxo: { $store }.
   *[navy] Covas do Azul de A a F: { $pits }. Depósito do Azul: { $store }.
}
alt-to-move = { $side ->
    [purple] Vez do Roxo.
   *[navy] Vez do Azul.
}
alt-game-over = Fim de partida.
alt-with-rules = { $rules ->
    [avalanche] { $position } Avalanche.
   *[kalah] { $position }
}
alt-advice = Foi jogada { $played }. O melhor: { $best }.
alt-chart = Um gráfico da partida. { $summary } A vantagem do { $name } com jogo perfeito, no início e após cada jogada: { $leads }.
alt-replay = Uma animação da partida inteira. Covas semeadas pelo Roxo ● e pelo Azul ◆: { $turns }.
alt-free-turn = O tabuleiro antes e depois de uma jogada extra.
alt-capture = O tabuleiro antes e depois de uma captura.
alt-sweep = O tabuleiro antes e depois da coleta.

## Words in pictures

picture-purple = ROXO
picture-navy = AZUL
picture-to-move = { $you ->
    [yes] SUA VEZ
   *[no] VEZ DO { $name }
}
picture-free-turn = { $name } TEM JOGADA EXTRA
picture-sows = { $name } SEMEIA { $pit }
picture-captures = { $name } CAPTURA { $stones }
picture-sweeps = { $name } COLETA { $stones }
picture-sowed = { $name } SEMEOU { $pits }
picture-swept = COLETOU { $stones }
picture-played = JOGOU
picture-best = MELHOR
picture-wins = { $name } VENCE POR { $score }
picture-wins-by-resignation = { $name } VENCE POR DESISTÊNCIA
picture-wins-on-time = { $name } VENCE POR TEMPO
picture-wins-by-store = { $name } VENCE PELO DEPÓSITO
picture-tie = EMPATE, { $stones }–{ $stones }
picture-tie-by-store = EMPATE PELO DEPÓSITO
picture-no-result = ENCERRADA SEM RESULTADO
picture-best-moves = MELHORES JOGADAS: { $best } DE { $made }
picture-level-axis = EMPATE
picture-move-axis = JOGADA
picture-biggest-mistake = MAIOR ERRO
picture-you = VOCÊ
picture-coach = TREINADOR
picture-level = { $level ->
    [1] BROTO
    [2] ESPERTO
    [3] GÊNIO
   *[4] SÁBIO
}
picture-captured = CAPTUROU { $stones }
picture-best-is = MELHOR { $pit }
picture-hint = DICA
picture-wins-by-forfeit = { $name } VENCE POR W.O.

## Results

result-won = { $you ->
    [yes] Você vence por { $own }–{ $rival }!
   *[no] { $winner } vence por { $own }–{ $rival }!
}
result-tied = Deu empate, { $stones }–{ $stones }.
result-resigned = { $you ->
    [loser] Você desistiu. { $winner } vence.
    [winner] { $loser } desistiu. Você vence.
   *[neither] { $loser } desistiu. { $winner } vence.
}
result-timed-out = { $you ->
    [loser] Seu tempo acabou. { $winner } vence.
    [winner] O tempo de { $loser } acabou. Você vence.
   *[neither] O tempo de { $loser } acabou. { $winner } vence.
}
result-won-by-store = { $you ->
    [yes] Seu tempo acabou, mas já havia { $stones } sementes no depósito, mais da metade. Você vence.
   *[no] O tempo de { $name } acabou, mas já havia { $stones } sementes no depósito, mais da metade. { $name } vence.
}
result-tied-by-store = { $you ->
    [yes] Seu tempo acabou, mas já havia { $stones } sementes no depósito, exatamente a metade. Deu empate.
   *[no] O tempo de { $name } acabou, mas já havia { $stones } sementes no depósito, exatamente a metade. Deu empate.
}
result-deadline = O prazo passou, e isso conta como desistência.
result-abandoned = Encerrada sem resultado, depois de sete dias sem jogada.
result-cancelled = Esta partida foi cancelada, sem resultado.
result-not-shown = Não consegui mostrar a última jogada, então esta partida foi cancelada, sem resultado.
ladder-unlocked = Você desbloqueou { $level } (nível { $number }).
ladder-three-stones = Partidas de três sementes têm recordes próprios e não desbloqueiam nada.
ladder-top = Você venceu { $level }. Não sobrou ninguém para vencer.
ladder-tied = Por pouco! É preciso vencer para passar de nível.
versus-rated = Pontuação: { $purple }, { $navy }.
rematch-offered = { $you ->
    [asker] Você pediu revanche a { $rival }.
    [rival] { $asker } quer revanche. Toque em **Revanche** para trocar as cores e jogar.
   *[neither] { $asker } quer revanche. { $rival }, toque em **Revanche** para trocar as cores e jogar.
}
rematch-lapses = A oferta expira { $when }.
rematch-began = A revanche começou.
result-forfeited = { $you ->
    [loser] Você perdeu por W.O. { $winner } vence.
    [winner] { $loser } perdeu por W.O. Você vence.
   *[neither] { $loser } perdeu por W.O. { $winner } vence.
}
result-knockout-tie = O primeiro empate é jogado de novo com as cores trocadas. No segundo, avança quem for melhor cabeça de chave.
result-both-absent = Ninguém apareceu, então os dois perdem.
result-goes-on = { $you ->
    [yes] Você avança para a próxima fase.
   *[no] { $name } avança para a próxima fase.
}
result-wins-final = { $you ->
    [yes] Você vence a final.
   *[no] { $name } vence a final.
}
not-rated-setup = { $rules ->
    [avalanche] Não ranqueada: Avalanche nunca é.
   *[kalah] Não ranqueada: só valem partidas com quatro sementes.
}
not-rated-short = Não ranqueada: são precisos { $turns } turnos de cada lado.
not-rated-today = Não ranqueada: cada dupla tem { $games } partidas ranqueadas por dia.
result-arena-next = Toque em **Próxima partida** quando quiser outra.

## The Daily Duel

duel-best-possible = Máximo possível: { $stones } sementes
duel-score-won = Vitória com { $stones } de { $best } sementes possíveis.
duel-score-won-with-undo = Vitória desfazendo, com { $stones } de { $best } sementes possíveis.
duel-score-tied = Empate com { $stones } de { $best } sementes possíveis.
duel-score-lost = Derrota com { $stones } de { $best } sementes possíveis.
duel-score-resigned = Partida não terminada, com { $stones } de { $best } sementes possíveis.
duel-streak-ended = Sua sequência termina em { $days }. Uma vitória amanhã começa outra.
duel-streak-milestone = Você venceu { $days } dias seguidos!
duel-streak-best = É o seu novo recorde!
duel-marks-key = Cada marca é uma jogada sua: { $kept } manteve o melhor placar, { $slip } custou até três sementes e { $mistake } custou mais.
duel-costliest = { $stones ->
    [one] Sua jogada mais cara custou { $stones } semente.
   *[other] Sua jogada mais cara custou { $stones } sementes.
}
duel-lost = { $duels ->
    [one] Não foi desta vez, mas você já jogou seu primeiro duelo da semana.
   *[other] Não foi desta vez, mas você já jogou { $duels } duelos nesta semana.
}
duel-review-opens = Sua análise abre { $when }.
duel-offer-card = Como admin, você pode ter o duelo e sua tabela publicados neste canal todo dia.
duel-next-opens = O próximo duelo abre { $when }.
duel-next-ready = Tem duelo novo: `/mancala daily`
daily-card-players = { $players ->
    [one] { $players } membro jogou.
   *[other] { $players } membros jogaram.
}
daily-card-invitation = Todo mundo tem uma tentativa na mesma partida.
daily-card-yesterday = Ontem
daily-card-today = Hoje
daily-card-server-streak = { $days ->
    [one] Uma vitória iniciou a sequência deste servidor.
   *[other] Alguém daqui venceu por { $days } dias seguidos.
}
daily-card-streak = Maior sequência: { $name } · { $streak }
daily-card-streak-shared = Outras pessoas com a mesma sequência: { $players }
notify-on = Vou avisar você do resumo diário e de novos torneios. Toque em **Me avise** de novo para parar.
notify-off = Não vou mais avisar você do resumo diário nem de novos torneios.
notify-delayed = O Discord está ocupado ou com problemas, então mudo seu cargo assim que puder.
notify-failed = **Não consegui mudar seu cargo.** Mostre isto a quem administra:
duel-rank = Por enquanto, você está em { $place } lugar de { $players } aqui.
daily-card-month = O pódio de { $month }

## Challenges

challenge-to-member = { $opponent }, { $challenger } desafia você no Mancala!
challenge-to-anyone = { $challenger } desafia qualquer pessoa no Mancala! Joga quem aceitar primeiro.
challenge-setup = { $rules ->
    [avalanche] Avalanche, não ranqueada
   *[kalah] { $stones ->
        [3] 3 sementes, não vale pontos
       *[4] { $casual ->
            [yes] 4 sementes
           *[no] 4 sementes, vale pontos
        }
    }
}
challenge-lapses = expira { $when }
challenge-accepted = O desafio de { $challenger } foi aceito. A partida está em uma nova mensagem.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } cancelou este desafio.
challenge-lapsed = O desafio de { $challenger } expirou. Faça outro com `/mancala challenge`.
turn-ping = { $player }, é sua vez contra { $rival }: { $board }
claim-ping = { $player }, o tempo de { $rival } acabou. Peça a vitória, ou os dois perdem: { $board }
challenge-fair-start = início equilibrado
end-ping = { $players }: a partida acabou. { $result } { $board }
rematch-ping = { $player }, { $rival } quer revanche: { $board }

## The menu, and lists of games

menu-title = Mancala
menu-pitch = Semeie pelo tabuleiro e guarde mais sementes que seu rival.
avalanche-in-short = Se a última semente cai em qualquer cova com sementes, você pega todas e segue semeando, até cair numa cova vazia ou no seu depósito. Não há capturas.
avalanche-terms = Cada partida tem um início comprovadamente equilibrado. Você enfrenta os níveis que liberou no jogo comum, e nada é ranqueado.
menu-locked = Vença { $below } para desbloquear { $level }.
menu-duel-under-way = Seu duelo de hoje está em andamento.
menu-duel-waiting = Hoje você tem uma tentativa contra o Esperto. O dia termina { $when }.
menu-duel-used = Você já jogou hoje. O próximo duelo abre { $when }.
menu-resume = Partidas abertas, em **Mais**: { $games }
menu-open-games = { $games ->
    [one] Você tem { $games } partida aberta:
   *[other] Você tem { $games } partidas abertas:
}
game-against = contra { $rival }
game-duel = Duelo do Dia, { $date }
game-practice = Treino, { $date }
game-local = a dois
game-won = vitória
game-won-by = { $side ->
    [purple] o Roxo venceu
   *[navy] o Azul venceu
}
game-lost = derrota
game-tied = empate
game-no-result = sem resultado
which-game = Você tem mais de uma partida aberta, então nada foi jogado. Escolha uma aqui, ou indique na opção `game`.
no-room-ladder = Você já tem uma partida aberta contra { $rival }, com { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}. Desistir conta como derrota.
no-room-duel = Seu duelo de { $date } continua aberto e fecha { $when }. Termine antes: desistir encerra sua sequência.
no-room-versus = Você já tem { $limit } partidas abertas com membros, que é o máximo. A mais parada é contra { $rival }, com { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}. Desistir conta como derrota.
no-room-local = Você já tem uma partida a dois aberta, com { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
menu-newcomer = **Primeira vez no Mancala?** Toque em **Aprender**: sete lições curtas, em menos de cinco minutos.
menu-after-lessons = **Você já sabe as regras.** Toque em **Treinador** para uma primeira partida, com dicas.
menu-challenge = Contra quem você quer jogar?
menu-pick-member = Escolha um membro
game-your-turn = sua vez
game-their-turn = vez do outro lado
history-title = { $you ->
    [yes] Suas partidas
   *[no] Partidas de { $name }
}
history-between = Seu retrospecto contra { $name } aqui: { $tally }
history-empty = Ainda não há partida terminada.
history-how = Toque em um número para analisar a partida.
history-public-only = Estas são as partidas públicas deste servidor. Toque em um número para analisar uma.

## Leaderboards

leaderboard-today = O duelo de hoje · { $date }
leaderboard-yesterday = O duelo de ontem · { $date }
leaderboard-streaks = Sequências no Duelo do Dia
leaderboard-rating = Pontuações
leaderboard-today-empty = Ninguém daqui terminou ainda. Saia na frente!
leaderboard-yesterday-empty = Ninguém daqui jogou. O de hoje está livre!
leaderboard-streaks-empty = Não há nenhuma sequência aqui. Vença o duelo de hoje e comece uma!
leaderboard-ladder-empty = Ninguém daqui venceu o computador ainda. O Broto está esperando!
leaderboard-rating-empty = Ainda não houve partida ranqueada aqui. Desafie alguém!
leaderboard-own-rank = { $you ->
    [yes] Você está em { $place } lugar de { $players }
   *[no] { $name } está em { $place } lugar de { $players }
}
leaderboard-not-on-it = { $you ->
    [yes] { $players ->
        [one] { $players } participante.
       *[other] { $players } participantes.
    } Você não está neste ranking.
   *[no] { $players ->
        [one] { $players } participante.
       *[other] { $players } participantes.
    } { $name } não está neste ranking.
}
leaderboard-next-duel = Próximo duelo { $when }
leaderboard-other-views = Ver outro ranking
leaderboard-ladder-key = Pelo maior nível vencido, depois o recorde contra ele, depois as vitórias.
leaderboard-rating-key = Vitórias–derrotas–empates. Um ? marca uma pontuação ainda provisória.
feat-won = venceu com { $stones }
feat-won-with-undo = venceu com { $stones } (desfazendo)
feat-tied = empatou com { $stones }
feat-lost = perdeu com { $stones }
feat-resigned = desistiu com { $stones }
feat-streak = { $days ->
    [one] { $days } dia (recorde { $best })
   *[other] { $days } dias (recorde { $best })
}
feat-ladder = { $level } ×{ $wins }, recorde { $best }
leaderboard-puzzles-empty = Ninguém aqui tem pontuação nos problemas ainda. Bastam cinco!
leaderboard-puzzles-key = Um ? marca uma pontuação ainda provisória.
feat-puzzles = { $rating } (melhor sequência { $run })
leaderboard-month = Duelos de { $month }
leaderboard-month-empty = Ninguém daqui jogou um duelo até o fim neste mês. Saia na frente!
leaderboard-month-key = Soma as sementes de cada duelo jogado até o fim sem desfazer.
leaderboard-champions = Galeria de títulos
leaderboard-champions-empty = Ninguém venceu um torneio aqui ainda. `/mancala tournament` mostra o próximo.
leaderboard-last-month-empty = Ninguém aqui terminou um duelo no mês passado.
leaderboard-also-tied = { $players ->
    [one] Mais { $players } pessoa divide o { $place } lugar.
   *[other] Mais { $players } pessoas dividem o { $place } lugar.
}
feat-month = { $duels ->
    [one] { $stones } em { $duels } duelo
   *[other] { $stones } em { $duels } duelos
}

## Reviews

review-title = Análise
replay-title = Reprise
review-working = Estou calculando. A análise aparece aqui em até 20 segundos.
review-earlier-game = Seu último duelo poderá ser analisado { $when }, então esta é uma partida anterior.
review-finest = { $you ->
    [yes] **Melhor jogada: a de número { $number }.** Você achou { $pit }, e nenhuma cova era melhor.
   *[no] **Melhor jogada: a de número { $number }.** { $name } achou { $pit }, e nenhuma cova era melhor.
}
review-key = { $you ->
    [yes] { $duel ->
        [yes] A linha é a maior vantagem que você ainda pode ter contra as respostas reais do Esperto.
       *[no] A linha é a sua vantagem com o melhor jogo dos dois lados.
    }
   *[no] { $duel ->
        [yes] A linha é a maior vantagem que { $name } ainda pode ter contra as respostas reais do Esperto.
       *[no] A linha é a vantagem de { $name } com o melhor jogo dos dois lados.
    }
}
review-has-estimates = Os trechos pontilhados são estimativas, que vou tentar provar depois.
review-estimate = É uma estimativa.
review-step = Jogada { $number } de { $count }
review-best-move = **Nenhuma cova era melhor.**
review-slip = { $stones ->
    [one] **Um deslize: custou { $stones } semente.**
   *[other] **Um deslize: custou { $stones } sementes.**
}
review-mistake = { $won ->
    [yes] **Um erro: custou a vitória.**
   *[no] **Um erro: custou o empate.**
}
review-no-choice = Nenhuma outra cova podia ser semeada.
review-decided = Um depósito já tinha mais da metade, então esta jogada não é avaliada.
review-accuracy = { $you ->
    [yes] Sua precisão: { $percent }% ({ $best } de { $made }).
   *[no] Precisão de { $name }: { $percent }% ({ $best } de { $made }).
}
review-biggest-mistake = { $decided ->
    [yes] **Maior erro: a jogada { $number }, que decidiu a partida.**
   *[no] **Maior erro: a jogada { $number }.**
}
review-rivals-mistake = A jogada { $number } decidiu a partida: { $pit } foi um erro de { $name }.
review-no-mistake = { $you ->
    [yes] **Você não cometeu nenhum erro.** Toda jogada foi a melhor!
   *[no] **Nenhum erro de { $name }.** Toda jogada foi a melhor!
}
review-no-mistake-found = { $you ->
    [yes] **Não achei nenhum erro seu.** Mandou bem!
   *[no] **Não achei nenhum erro de { $name }.** Mandou bem!
}
review-withheld = Uma posição daqui também está em uma partida sua que vale, então os valores dela ficam de fora até aquela terminar.
review-worths = { $you ->
    [yes] { $exact ->
        [yes] Seu placar final após cada cova: { $worths }
       *[no] Seu placar final após cada cova, com ≈ para estimativa: { $worths }
    }
   *[no] { $exact ->
        [yes] Placar final para { $name } após cada cova: { $worths }
       *[no] Placar final para { $name } após cada cova, com ≈ para estimativa: { $worths }
    }
}
review-worths-coming = Ainda estou calculando quanto valia cada cova.
best-line-title = { $you ->
    [yes] Como você poderia terminar em { $score } · passo { $number } de { $count }
   *[no] Como { $name } poderia terminar em { $score } · passo { $number } de { $count }
}
solution-title = Como vencer por { $score } o duelo de { $date } · passo { $number } de { $count }

## Stats, settings and personal data

stats-title = { $you ->
    [yes] Suas estatísticas
   *[no] Estatísticas de { $name }
}
stats-empty = Ainda não há resultados.
stats-highest = Maior nível vencido: { $level }
stats-level = { $rules ->
    [avalanche] { $level }, em Avalanche: { $record }
   *[kalah] { $stones ->
        [3] { $level } (3 sementes): { $record }
       *[4] { $level }: { $record }
    }
}
stats-members = Contra membros
stats-members-here = Contra membros daqui
stats-rating = { $games ->
    [one] Pontuação: { $rating }, em { $games } partida ranqueada
   *[other] Pontuação: { $rating }, em { $games } partidas ranqueadas
}
stats-ratings-elsewhere = As pontuações aparecem em cada servidor.
settings-sound = { $on ->
    [yes] Avisos da vez: ligados
   *[no] Avisos da vez: desligados
}
settings-sound-meaning = Um aviso quando um membro espera sua jogada há um minuto. No terminal, o bipe.
settings-text-board = { $on ->
    [yes] Tabuleiro em texto: ligado
   *[no] Tabuleiro em texto: desligado
}
settings-text-board-meaning = A posição em frases junto de cada tabuleiro, para leitores de tela.
settings-challenges = { $on ->
    [yes] Desafios: ligados
   *[no] Desafios: desligados
}
settings-challenges-meaning = Se os membros podem desafiar você pelo nome.
settings-animate = { $on ->
    [yes] Animação: ligada
    [no] Animação: desligada
   *[auto] Animação: automática
}
settings-animate-meaning = Na automática, as sementes se movem em lições, soluções e { avalanche }. Ligada, em todas as suas partidas solo.
data-exported = Isto é o que guardo sobre você. Os horários estão em segundos Unix, e as jogadas de uma partida são as letras das covas, em ordem.
data-compressed = É grande, então vai compactado com gzip.
data-erased = Seus dados foram apagados. Se jogar de novo, você começa do zero.
data-kept = Nada foi apagado.
erase-question = Apagar todos os seus dados do Mancala?
erase-what-goes = Seus nomes, opções, partidas, lições, problemas, níveis, recordes, sequências, pontuações e títulos somem para sempre, em todos os servidores. Você desiste das partidas abertas e sai de qualquer torneio.
erase-what-stays = Seus rivais mantêm os próprios resultados. Só guardo: se a administração ocultou ou baniu você; uma nota de cada duelo tentado cuja data siga aberta; se você tem o cargo de campeão; que você está fora de um torneio, até ele acabar; e, por 30 dias, que você apagou seus dados, com quem jogou valendo pontos e quantos mudaram de mãos.
stats-puzzles = Tentados: { $tried } · Melhor sequência: { $run }
stats-puzzle-rating = Pontuação: { $rating }
stats-duels = Jogados: { $played } · Vencidos: { $won }
stats-stars = Estrelas: { $stars }
stats-four-weeks = As últimas quatro semanas, até hoje: 🟩 vencido, 🟨 jogado.
stats-coach = Força: { $strength } de 10
stats-titles = Torneios vencidos: { $titles }
settings-language = Idioma: { $language }
settings-language-auto = Idioma: automático
settings-language-meaning = Vale para o que só você vê e suas partidas solo. Mude com `/mancala settings`.

## Admins

admin-cancelled = { $games ->
    [0] { $name } não tem partida com outros membros aqui para cancelar.
    [one] Cancelei { $games } partida de { $name }, sem resultado.
   *[other] Cancelei { $games } partidas de { $name }, sem resultado.
}
admin-left-own = { $games ->
    [one] Deixei { $games } partida contra você: quem administra não cancela as próprias.
   *[other] Deixei { $games } partidas contra você: quem administra não cancela as próprias.
}
admin-hidden = { $name } não aparece mais nos rankings deste servidor, e ainda pode jogar.
admin-already-hidden = { $name } já estava fora dos rankings deste servidor.
admin-unhidden = { $name } voltou aos rankings deste servidor.
admin-not-hidden = { $name } não estava fora dos rankings.
setup-title = Mancala neste servidor
setup-saved = Salvo.
setup-card-delayed = **Salvo.** O Discord está sobrecarregado ou com problemas, então farei minha primeira publicação em { $channel } assim que puder.
setup-cannot-post = **Não consigo escrever em { $channel }, então o canal diário não mudou.** Me dê Ver canal e Enviar mensagens lá (em um tópico, Enviar mensagens em tópicos) e tente de novo.
setup-zone = Fuso horário: `{ $zone }`, onde o relógio marca { $time }. O dia vira { $when }.
setup-no-summer-time = Um deslocamento fixo não segue o horário de verão. Se o relógio muda aí, indique uma cidade.
setup-cut-short = Esta mudança encurta o dia { $date }. Quem venceu aqui na véspera pode pular esse dia sem perder a sequência.
setup-daily-card = Resumo diário: em { $channel }, às { $time } (`post-hour`). O próximo sai { $when }.
setup-daily-card-rests = Resumo diário: em { $channel }. Está em pausa até alguém jogar um duelo de novo.
setup-daily-card-off = Resumo diário: desligado. Ele mostra o duelo do dia e uma tabela que acompanha os resultados.
setup-pick-channel = Escolha um canal para o resumo diário
setup-post-channel-gone = O resumo diário parou, porque o canal foi excluído.
setup-post-no-access = O resumo diário parou, porque não vejo mais { $channel }. Me deixe ver o canal e defina `daily-channel` de novo.
setup-post-refused = O Discord recusou o último resumo diário em { $channel }. Preciso de Ver canal e Enviar mensagens lá.
setup-card-gone = O último resumo diário em { $channel } foi excluído, ou o tópico foi arquivado, então parei de atualizá-lo. O próximo sai como sempre, ou aperte **Publicar aqui** em `/mancala-admin setup`.
setup-limit-channels = Para me limitar a alguns canais, use Configurações do servidor › Integrações.
check-all-granted = Tenho todas as permissões de que preciso neste canal.
check-missing = Neste canal me falta: **{ $permissions }**.
check-cure = Dê ao meu cargo, ou em Editar canal › Permissões. Até lá dá para jogar, mas imagens, avisos ou o resumo diário podem falhar.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-attach-files = Anexar arquivos
admin-forfeited = A partida do torneio foi perdida por W.O.
admin-banned = { $name } agora está fora dos desafios, torneios e rankings deste servidor.
admin-already-banned = { $name } já tinha um banimento aqui.
admin-unbanned = O banimento de { $name } foi retirado.
admin-not-banned = { $name } não tinha banimento.
admin-removed = { $name } está fora dos torneios em que tinha entrado aqui, e pode entrar nos próximos.
admin-not-entered = { $name } não está em nenhum torneio aqui.
admin-withdrew-too = Você jogava no mesmo torneio, então também está fora.
admin-titles-passed = Os títulos dos últimos 30 dias passam à próxima pessoa que venceu uma partida ali.
admin-refunded = { $members ->
    [0] Ninguém tinha pontos a receber. A devolução cobre 30 dias, é feita uma vez e não inclui você.
    [one] Devolvi os pontos de { $members } membro: { $points } no total.
   *[other] Devolvi os pontos de { $members } membros: { $points } no total.
}
setup-quiet = { $on ->
    [yes] Modo discreto: ligado. Partidas solo, rankings e reprises ficam privados.
   *[no] Modo discreto: desligado. Defina `quiet` para deixar privados partidas solo, rankings e reprises.
}
setup-role = Cargo de campeão: { $role }. Vai para quem vencer cada torneio.
setup-role-none = Cargo de campeão: nenhum. Defina `champion-role` para dar um a quem vencer cada torneio.
setup-ping-role = Cargo de avisos: { $role }. Qualquer pessoa pode pegá-lo com **Me avise**, e com ele os canais que ele abre.
setup-ping-role-none = Cargo de avisos: nenhum. Defina `ping-role` para que membros peçam avisos do resumo diário e dos torneios.
setup-cannot-ping = **O Discord não me deixa mencionar esse cargo.** Permita que qualquer pessoa o mencione, em Configurações do servidor › Cargos.
setup-how-to-clear = Para voltar uma opção ao padrão, escolha-a em `clear`.
role-failed = **Não consegui passar o cargo de campeão.** O resultado continua valendo.
role-refused = **Não posso usar esse cargo, então nada mudou.**
role-gone = O cargo foi excluído. Escolha outro com `/mancala-admin setup`.
role-automatic = O cargo é de todo mundo, ou de um app. Crie um novo.
role-powerful = O cargo dá um poder que os outros membros não têm, como moderar ou mencionar todos. Tire essa permissão dele ou escolha outro.
role-beyond-admin = Você não poderia dar esse cargo manualmente: é preciso ter Gerenciar cargos e um cargo seu acima dele. Peça a quem possa.
role-beyond-bot = Preciso de Gerenciar cargos, e do meu cargo acima daquele. As duas coisas ficam em Configurações do servidor › Cargos.
role-member-gone = Quem venceu saiu do servidor.
role-needs-two-factor = Este servidor exige autenticação de dois fatores para gerenciar cargos. Quem me hospeda precisa ativá-la na própria conta do Discord.
role-not-answered = O Discord falhou ou recusou. Quem administra pode tentar mais tarde, ou passar o cargo manualmente.
activity-title = Atividade do Mancala neste servidor
activity-counts = { $days ->
    [1] Último dia
    [7] Última semana
   *[30] Últimos 30 dias
} · Pessoas: { $players } · Partidas: { $games } · Duelos: { $duels } · Problemas: { $puzzles }
activity-hidden = Fora dos rankings: { $name }
activity-banned = Banimento: { $name }
activity-given = { $when }, por { $admin }
activity-sanctions = Banimentos: { $banned } · Fora dos rankings: { $hidden }
activity-no-sanctions = Não há banimentos nem ocultações.
activity-pings-refused = O Discord recusa meus avisos de turno em { $channels }. Preciso de Ver canal e Enviar mensagens lá.
activity-boards-refused = Os tabuleiros do último torneio não puderam ser publicados em { $channel }. Use `/mancala-admin check` lá.
activity-nothing-fails = Nenhuma publicação está falhando.
check-optional-threads = Opcional: com Criar tópicos públicos, deixo as partidas de um torneio em um tópico.
check-optional-thread-messages = Opcional: com “Enviar mensagens em tópicos”, posso publicar as partidas de um torneio no tópico dele.
check-optional-roles = Opcional: com Gerenciar cargos, posso dar um cargo a quem vence um torneio.
setup-language = Idioma: { $language }. Vale para tabuleiros compartilhados, avisos e publicações.
setup-language-auto = Idioma: { $language }, como o Discord indica para este servidor. Defina `language` para usar outro em tabuleiros compartilhados, avisos e publicações.

## Why one pit is better than another

reason-scores = { $you ->
    [yes] Para você, com o melhor jogo, { $best } termina em { $high }; { $other } termina em { $low }.
   *[no] Para { $name }, com o melhor jogo, { $best } termina em { $high }; { $other } termina em { $low }.
}
reason-scores-duel = Contra as respostas reais de { $rival }, { $best } termina no máximo em { $high }; { $other } termina em { $low }.
reason-earns = { $you ->
    [mover] { $captures ->
        [yes] Você poderia semear { $pits } e guardar { $stones } sementes, capturando na cova { $at } de { $rival }.
       *[no] Você poderia semear { $pits } e somar { $stones } ao depósito em um turno.
    }
    [rival] { $captures ->
        [yes] { $name } poderia semear { $pits } e guardar { $stones } sementes, capturando na sua cova { $at }.
       *[no] { $name } poderia semear { $pits } e somar { $stones } ao depósito em um turno.
    }
   *[neither] { $captures ->
        [yes] { $name } poderia semear { $pits } e guardar { $stones } sementes, capturando na cova { $at } de { $rival }.
       *[no] { $name } poderia semear { $pits } e somar { $stones } ao depósito em um turno.
    }
}
reason-allows = { $you ->
    [mover] { $captures ->
        [yes] Se você semeasse { $own }, { $rival } poderia semear { $pits } e guardar { $stones } sementes, capturando na sua cova { $at }.
       *[no] Se você semeasse { $own }, { $rival } poderia semear { $pits } e somar { $stones } ao depósito.
    }
    [rival] { $captures ->
        [yes] Se { $name } semeasse { $own }, você poderia semear { $pits } e guardar { $stones } sementes, capturando na cova { $at } de { $name }.
       *[no] Se { $name } semeasse { $own }, você poderia semear { $pits } e somar { $stones } ao depósito.
    }
   *[neither] { $captures ->
        [yes] Se { $name } semeasse { $own }, { $rival } poderia semear { $pits } e guardar { $stones } sementes, capturando na cova { $at } de { $name }.
       *[no] Se { $name } semeasse { $own }, { $rival } poderia semear { $pits } e somar { $stones } ao depósito.
    }
}
reason-sweep = { $you ->
    [mover] Se você semeasse { $own }, a partida poderia acabar logo depois com uma coleta, e { $sweeper } somaria { $stones } ao depósito.
    [sweeper] Se { $name } semeasse { $own }, a partida poderia acabar logo depois com uma coleta, e você somaria { $stones } ao depósito.
    [both] Se você semeasse { $own }, a partida poderia acabar logo depois com uma coleta, e você somaria { $stones } ao depósito.
   *[neither] Se { $name } semeasse { $own }, a partida poderia acabar logo depois com uma coleta, e { $sweeper } somaria { $stones } ao depósito.
}
reason-captures = { $you ->
    [yes] Jogando até o fim, o que mais conta são as capturas: você captura { $more } depois da cova { $first }, mas { $fewer } depois da cova { $second }.
   *[no] Jogando até o fim, o que mais conta são as capturas: { $name } captura { $more } depois da cova { $first }, mas { $fewer } depois da cova { $second }.
}
reason-sown = { $you ->
    [yes] Jogando até o fim, o que mais conta é chegar ao depósito: você semeia { $more } nele depois da cova { $first }, mas { $fewer } depois da cova { $second }.
   *[no] Jogando até o fim, o que mais conta é chegar ao depósito: { $name } semeia { $more } nele depois da cova { $first }, mas { $fewer } depois da cova { $second }.
}
reason-swept = { $you ->
    [yes] Jogando até o fim, o que mais conta é poupar sementes para a coleta: você coleta { $more } depois da cova { $first }, mas { $fewer } depois da cova { $second }.
   *[no] Jogando até o fim, o que mais conta é poupar sementes para a coleta: { $name } coleta { $more } depois da cova { $first }, mas { $fewer } depois da cova { $second }.
}
reason-free-turn = A cova { $pit } termina no depósito, o que dá uma jogada extra.
reason-best-captures = A cova { $pit } termina na cova vazia { $at } e captura { $stones }.
reason-later-capture = { $you ->
    [yes] Com o melhor jogo depois da cova { $first }, você capturaria { $stones } mais tarde na cova { $at }.
   *[no] Com o melhor jogo depois da cova { $first }, { $name } capturaria { $stones } mais tarde na cova { $at }.
}
reason-gives = A cova { $other } semeia { $stones } a mais na outra fileira do que a cova { $best }.

## Lessons

lesson-title = Lição { $number } de { $count } · { $title }
lesson-sign = ↻ dá uma jogada extra.
lesson-sowing = Semear
    .idea = Você joga com o Roxo ●: a fileira roxa e seu grande depósito são seus, e vence o depósito mais cheio. Escolha uma cova, e as sementes caem uma a uma nas seguintes, em sentido anti-horário.
    .goal = Semeie uma cova cujas sementes cheguem ao seu depósito.
    .passed = Uma semente no seu depósito é sua para sempre. As que sobram seguem para a fileira do Azul.
    .failed = As sementes acabaram antes do seu depósito. Escolha uma cova mais perto dele.
lesson-free-turn = A jogada extra
    .idea = Se a última semente cair no seu depósito, você joga de novo. Para isso, F precisa de 1 semente, E de 2, e assim por diante até 6 para A.
    .goal = Ganhe uma jogada extra.
    .passed = A última semente caiu no seu depósito, então é sua vez de novo.
    .failed = A última semente não caiu no seu depósito. Procure a cova com tantas sementes quantos passos faltam.
lesson-chain = Uma corrente
    .idea = Uma jogada extra pode puxar outra. A ordem importa, pois cada semeadura põe sementes nas covas por onde passa.
    .goal = Ganhe três jogadas extras seguidas.
    .passed = Três sementes guardadas, e ainda é sua vez. Começando perto do depósito, as outras covas ficam como estavam.
    .failed = Agora não dá mais para fazer três seguidas. Comece pela jogada extra mais perto do depósito, para não estragar as outras.
lesson-capture = Uma captura
    .idea = Se a última semente cair em uma cova sua vazia, você guarda essa e todas as da cova em frente.
    .goal = Capture as sementes da cova D do Azul.
    .passed = Capturar é o jeito mais rápido de encher seu depósito. Mas a cova em frente precisa ter sementes.
    .failed = A última semente tem que cair na sua cova vazia D. Conte de trás para a frente: qual cova tem a conta certa?
lesson-guard = Proteger uma cova
    .idea = O Azul ◆ semeia de F para A, e também captura. As 2 sementes do D dele acabariam no B vazio, em frente às suas 8.
    .goal = Salve suas 8 sementes.
    .passed = Não sobrou nada para pegar. Antes de cada jogada, olhe as covas que estão de frente para uma vazia.
    .failed = O Azul levou. Tire as sementes de B antes disso.
lesson-lap = Uma volta inteira
    .idea = Um monte grande dá a volta toda, pulando o depósito do Azul. Depois de 13 sementes, chega à cova que acabou de esvaziar.
    .goal = Capture com uma volta inteira.
    .passed = Exatamente 13 sementes sempre capturam, pois a própria volta deixa uma na cova em frente.
    .failed = Isso não deu a volta. Ache a cova com 13 sementes.
lesson-sweep = A coleta
    .idea = A partida acaba assim que uma fileira esvazia, e o outro lado guarda tudo o que sobrou na sua. O Azul só tem uma semente.
    .goal = Vença sem dar mais sementes ao Azul.
    .passed = O Azul ficou sem nada, então você coletou sua fileira toda. No fim da partida, mantenha as sementes do seu lado.
    .failed = Você semeou na fileira do Azul, então a partida continua. Escolha uma cova cujas sementes fiquem todas do seu lado.
lesson-avalanche = Avalanche
    .idea = Se a última semente cai numa cova com sementes, de qualquer fileira, você pega todas e segue semeando. Não há capturas.
    .goal = Comece uma avalanche que termine no seu depósito.
    .passed = Terminou no seu depósito, então você joga de novo. Avalanche se vence com turnos longos.
    .failed = Terminou numa cova vazia, então seu turno acabou. Ache uma cova cuja última semente caia entre outras.
lesson-all-passed = { $duel ->
    [yes] **As regras são só essas.** Seu Duelo do Dia está esperando.
   *[no] **As regras são só essas.** O treinador vai jogar leve com você, e dar dicas.
}

## The coach

coach-signs = { $rules ->
    [avalanche] { lesson-sign }
   *[kalah] ↻ dá uma jogada extra, e ✖ captura.
}
coach-turned = O tabuleiro foi girado para você jogar com o Roxo: A e F trocaram de lugar.
coach-hint-coming = Estou pensando em uma dica.
coach-hint = { $exact ->
    [yes] O melhor é { $pits }.
   *[no] { $pits } parece o melhor, mas é uma estimativa.
}
coach-threw-away-win = { $pit } deixou uma vitória escapar.
coach-stronger = { $best } era mais forte.
coach-praise = Bem achado! { $pit } era a melhor cova, e difícil de ver.
coach-next-strength = Na próxima, vou jogar com força { $strength }.
coach-stays-after-help = Você teve ajuda, então continuo com força { $strength }.

## Puzzles

puzzle-title = Problema { $id }
puzzle-unrated = sem pontos
puzzle-task = O Roxo joga e vence.
puzzle-shared = { $name } compartilhou este problema. Você consegue resolver?
puzzle-aim = Só uma cova vence. Uma dica conta como erro.
puzzle-go-on = Isso mesmo. Continue.
puzzle-hint = Semeie { $pit }.
puzzle-solved = **Resolvido!** Você guardou { $stones }, mais da metade.
puzzle-solved-mid-game = **Resolvido!** Aqui você guardou { $stones } sementes a mais que o Azul, e vence com o melhor jogo.
puzzle-failed = { $pit } não vence.
puzzle-why-allows = Isso deixa o Azul somar { $stones } ao depósito.
puzzle-why-earns = Outra cova guarda { $stones } de imediato.
puzzle-why-ends = Outra cova leva ao fim da partida, e guarda { $stones } com a coleta.
puzzle-why-captures = { $side ->
    [purple] Isso perde capturas: jogando até o fim, você captura { $worse }, contra { $better } com a cova certa.
   *[navy] Isso deixa sementes expostas: jogando até o fim, o Azul captura { $worse }, contra { $better } com a cova certa.
}
puzzle-why-sown = { $side ->
    [purple] Menos jogadas suas chegam ao seu depósito: até o fim caem { $worse } nele, contra { $better } com a cova certa.
   *[navy] Mais jogadas do Azul chegam ao depósito dele: até o fim caem { $worse } nele, contra { $better } com a cova certa.
}
puzzle-why-swept = { $side ->
    [purple] Isso poupa poucas sementes: no fim, você coleta { $worse }, contra { $better } com a cova certa.
   *[navy] Isso deixa o Azul poupar sementes: no fim, o Azul coleta { $worse }, contra { $better } com a cova certa.
}
puzzle-best-play = O melhor jogo termina em { $score } para você, e começa assim:
puzzle-solution = Esta é a solução:
puzzle-idea-chain = A ideia era uma corrente: jogadas extras na ordem certa.
puzzle-idea-capture = A ideia era uma captura.
puzzle-idea-defence = A ideia era a defesa: primeiro impedir a captura do Azul.
puzzle-idea-endgame = A ideia era o final: contar o que cada lado ainda pode guardar.
puzzle-rating = Pontuação nos problemas: { $rating } · Sequência: { $run }

## Tournaments

tournament-name = { $format ->
    [arena] Arena de Mancala
   *[knockout] Mata-mata de Mancala
}
tournament-rules = { $format ->
    [arena] Uma arena: entre quando quiser e jogue quantas partidas quiser. Vitória vale 2 pontos, e empate vale 1.
   *[knockout] Um mata-mata: quem vence avança, até sobrar uma pessoa.
}
tournament-terms = As partidas valem pontos, têm início equilibrado e não dá para desfazer.
tournament-weekly = Acontece toda semana.
tournament-starts = Começa em { $date }, { $when }.
tournament-starts-and-lasts = Começa em { $date }, { $when }, e dura { $minutes } min.
tournament-check-in-later = A confirmação abre { $minutes } minutos antes, com um aviso.
tournament-check-in-count = A confirmação está aberta. Presentes: { $ready } de { $entrants }
tournament-check-in = Começa { $when }. { $format ->
    [arena] Toque em **Estou aqui**, e eu acho um rival.
   *[knockout] Toque em **Estou aqui**, ou começa sem você.
}
tournament-round = Em jogo: { $round }
tournament-final = A final começou! { $pairing }: { $board }
tournament-arena-running = Está rolando, e as últimas partidas começam { $when }.
tournament-arena-closing = O tempo acabou, e as últimas partidas estão sendo jogadas.
tournament-knockout-running = Está rolando. A **Tabela** mostra as chaves.
tournament-games-in = As partidas estão em { $channel }.
tournament-no-entrants = Ninguém entrou ainda.
tournament-entrants = Participantes ({ $count }): { $names }
tournament-counts = Participantes: { $entrants } · Partidas em andamento: { $playing } · Terminadas: { $finished }
tournament-champion = O título é de { $name }
tournament-second = Segundo lugar: { $name }
tournament-third = Terceiro lugar: { $name }
tournament-congratulations = Parabéns, { $player }!
tournament-off-by = { $name } cancelou este torneio.
tournament-off-by-admin = A administração cancelou este torneio.
tournament-off-cannot-post = Este torneio foi cancelado, porque passei dez minutos sem conseguir publicar os tabuleiros. `/mancala-admin check` diz o que me falta.
tournament-off-too-few = Este torneio foi cancelado, porque havia menos de duas pessoas presentes.
tournament-off-nobody-scored = Este torneio fica sem título, porque ninguém pontuou.
tournament-off-winner-absent = Este torneio fica sem título, porque quem venceu nunca apareceu num tabuleiro.
tournament-off-nobody-left = Este torneio ficou sem título, porque não sobrou ninguém para vencer.
tournament-announced = O torneio está anunciado para { $date }, e vai rodar sozinho: { $link }
tournament-card-delayed = O torneio foi criado. O Discord está sobrecarregado ou com problemas, então vou publicar o cartão assim que puder.
tournament-cannot-post = **Não consigo escrever em { $channel }, então não há torneio.** Me dê Ver canal e Enviar mensagens aqui (em um tópico, Enviar mensagens em tópicos) e tente de novo.
tournament-entered = Você está dentro! Começa { $when }, e eu aviso com o seu tabuleiro.
tournament-entered-early = Você está dentro! Começa { $when }. Eu aviso { $minutes } minutos antes, e você precisa tocar em **Estou aqui**.
tournament-ready = Você está na fila. Eu aviso com o seu tabuleiro assim que houver rival.
tournament-ready-lapses = Se ninguém vier em { $minutes } minutos, não precisa esperar: eu aviso uma vez quando alguém chegar.
tournament-readiness-expired = Nenhum rival veio em { $minutes } minutos, então você saiu da espera. Eu aviso uma vez se alguém aparecer.
tournament-rival-waits = Há um rival esperando. Toque em **Próxima partida** para jogar.
tournament-nobody-left = Você já jogou todas as suas partidas com quem está aqui. Se mais alguém entrar, vocês podem jogar.
tournament-waiting = Você está participando, mas não tem partida agora. A **Tabela** mostra as chaves.
tournament-knocked-out = Você está fora deste mata-mata. **Tabela** mostra como ele continua.
tournament-playing = Você tem uma partida para jogar antes. `/mancala board` traz ela até você.
tournament-playing-at = Você tem uma partida para jogar antes: { $link }
tournament-left = Você saiu. Dá para entrar de novo antes de começar.
tournament-left-arena = Você saiu, e mantém seus pontos. **Entrar** traz você de volta.
tournament-ask-to-leave = { $format ->
    [arena] **Sair da arena?** Você perde a partida que está jogando.
   *[knockout] **Sair do mata-mata?** Você perde seu confronto e não pode voltar.
}
tournament-ask-to-call-off = **Cancelar { $name }?** { $weekly ->
    [yes] As partidas abertas são canceladas, quem participa recebe um aviso, e ele não se repete.
   *[no] As partidas abertas são canceladas, e quem participa recebe um aviso.
}
tournament-kept = Nada mudou.
tournaments-open = Torneios marcados ou em andamento
tournaments-earlier = Torneios anteriores
tournament-withdrew = Você saiu do torneio de vez. Qualquer partida aberta foi perdida por W.O.
tournament-called-off = O torneio foi cancelado, junto com as partidas abertas.
standings-page = Página { $number } de { $count }
standings-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
standings-own = Você está em { $place } lugar.
standings-arena-key = Vitórias–derrotas–empates. Com pontos iguais, fica na frente quem chegou a eles antes.
standings-knockout-key = O número entre parênteses é a posição como cabeça de chave.
standings-removed = Uma pessoa removida
bracket-round = { $places ->
    [2] A final
    [4] Semifinais
    [8] Quartas de final
    [16] Oitavas de final
   *[other] Rodada de { $places }
}
bracket-won = { $winner } elimina { $loser }
bracket-won-final = { $winner } vence { $loser }
bracket-walkover = { $winner } vence { $loser } por W.O.
bracket-both-out = { $one } e { $other } estão fora
bracket-waits = { $name } aguarda rival

## Refusals

refusal-onlooker = Esta partida é de outra pessoa, e os botões também. Você pode começar a sua.
refusal-not-your-turn = Não é sua vez: quem joga é { $name }. Enquanto espera, você pode jogar contra o computador.
refusal-empty-pit = A cova { $pit } está vazia, não há o que semear. Escolha { $legal }.
refusal-game-over = Essa partida acabou, então nada foi jogado. Comece outra com `/mancala play`.
refusal-game-gone = Essa partida não está mais guardada. Comece outra com `/mancala play`.
refusal-game-damaged = O registro dessa partida está danificado, então a deixei de lado. Avise quem me hospeda, por favor. `/mancala play` começa uma nova.
refusal-elsewhere = Essa partida é contra alguém de outro servidor ou conversa, então jogue lá.
refusal-elsewhere-at = Essa partida é contra alguém de outro servidor ou conversa, então jogue lá: { $link }
refusal-nothing-to-undo = Ainda não há jogada para desfazer.
refusal-not-your-sowing = Você só pode pedir para desfazer a sua jogada, e a última foi do outro lado.
refusal-undo-already-asked = Há um pedido de desfazer por jogada, e o desta já foi usado.
refusal-opponents-question = Essa pergunta é para o outro lado responder.
refusal-claim-on-own-turn = É sua vez, então não há o que pedir. Só quem está esperando pode.
refusal-claim-too-soon = O outro lado ainda tem tempo. Se não jogar, você pode pedir a vitória { $when }.
refusal-clock-stopped = O relógio fica parado enquanto tenho problemas para acessar o Discord. Ninguém perde tempo.
refusal-out-of-time = Seu tempo acabou.
refusal-locked = { $count ->
    [1] { $level } está bloqueado. Vença { $rivals } em uma partida de quatro sementes para desbloquear: `/mancala play`
   *[other] { $level } está bloqueado. Vença { $rivals } em partidas de quatro sementes para desbloquear: `/mancala play`
}
refusal-no-open-game = Você não tem partida aberta. Comece uma com `/mancala play`.
refusal-no-finished-game = Você ainda não tem partida terminada para analisar. Jogue uma com `/mancala play`.
refusal-no-such-game = Nenhuma partida sua tem esse nome. Escolha uma das sugestões, ou não indique nenhuma.
refusal-challenges-need-server = Um desafio precisa de alguém para ver. Faça em um servidor, ou me adicione à sua conta e faça em uma mensagem direta.
refusal-leaderboards-need-server = Os rankings precisam de um servidor do qual eu seja membro.
refusal-admin-needs-server = Os comandos de administração precisam de um servidor do qual eu seja membro.
refusal-add-me = Quem administra pode me adicionar com { $link }
refusal-still-works-here = Aqui você ainda pode usar `/mancala play`, `/mancala daily` e `/mancala local`.
refusal-challenged-self = O desafio tem que ser para outra pessoa. Para jogar os dois lados em um aparelho, use `/mancala local`.
refusal-challenged-bot = Bots não aceitam desafios. Para jogar contra o computador, use `/mancala play`.
refusal-challenges-off = { $name } desligou os desafios. Use `/mancala challenge` sem rival, e qualquer pessoa pode aceitar.
refusal-too-many-challenges = São desafios demais por enquanto. Você pode enviar outro { $when }.
refusal-challenge-accepted = Esse desafio já foi aceito. Faça o seu com `/mancala challenge`.
refusal-challenge-declined = Esse desafio foi recusado. Faça o seu com `/mancala challenge`.
refusal-challenge-cancelled = Esse desafio foi cancelado. Faça o seu com `/mancala challenge`.
refusal-challenge-lapsed = Esse desafio expirou. Faça o seu com `/mancala challenge`.
refusal-own-challenge = Este desafio é seu, então quem responde é outra pessoa. **Cancelar** o retira.
refusal-not-your-challenge = Esse desafio é para outra pessoa. Faça o seu com `/mancala challenge`.
refusal-only-challenger-cancels = Só quem desafiou pode cancelar. Para fazer o seu, use `/mancala challenge`.
refusal-opponent-full = { $name } já tem { $limit } partidas abertas com membros. Tente quando alguma terminar.
refusal-opponent-gone = A outra pessoa saiu do Mancala, então não há revanche. Ache alguém com `/mancala challenge`.
refusal-rematch-began = A revanche já começou.
refusal-rematch-began-at = A revanche já começou: { $link }
refusal-not-your-offer = Só quem ofereceu a revanche pode retirar. Você pode deixar expirar.
refusal-forced-private = Este servidor mostra minhas respostas só para você, então ninguém pode jogar com você aqui. Tente por DM ou peça a um admin para permitir “Usar apps externos”.
refusal-still-playing = Essa partida ainda está aberta. Você pode analisar assim que terminar.
refusal-no-moves = Essa partida acabou antes da primeira jogada, então não há o que mostrar.
refusal-duel-still-open = O duelo dessa data ainda pode ser jogado. A análise e a reprise abrem { $when }.
refusal-review-would-help = Você pode analisar uma partida a dois quando seu duelo e suas partidas ranqueadas terminarem.
refusal-review-queue-full = A fila de análises está cheia. Tente em 20 segundos: sua partida não vai sumir.
refusal-unknown-address = Não há nada nesse endereço, então nada mudou.
refusal-line-too-long = Uma linha pode ter no máximo { $limit } jogadas.
refusal-illegal-move = A jogada { $number } dessa linha não pode ser feita.
refusal-unknown-start = Uma análise deve começar no tabuleiro comum, em um início equilibrado ou provado, ou em um problema que você tentou.
refusal-not-a-position = Uma posição são 14 números, e depois `purple` ou `navy` para quem joga.
refusal-row-empty = { $side ->
    [purple] A fileira do Roxo está vazia, então essa partida já acabou.
   *[navy] A fileira do Azul está vazia, então essa partida já acabou.
}
refusal-too-many-stones = Essa posição tem { $stones } sementes, e o tabuleiro comporta no máximo 48.
refusal-bot-stats = Bots não têm recordes no Mancala. Escolha um membro, ou não indique ninguém para ver os seus.
refusal-export-too-large = Mesmo compactados, seus dados passam de { $megabytes } MB, mais do que o Discord aceita. Quem me hospeda pode exportar para você.
refusal-not-admin = Isso exige a permissão Gerenciar servidor, então nada mudou. Peça a quem administra.
refusal-unknown-zone = Não sei qual fuso é “{ $typed }”, então nada mudou. Você quis dizer { $nearest }?
refusal-unknown-place = Não conheço “{ $typed }”, então nada mudou. Tente seu país, ou `UTC+2`.
refusal-not-organiser = Isso exige a permissão Gerenciar servidor ou Gerenciar eventos, então nada mudou. Peça a quem administra.
refusal-post-hour = Informe `post-hour` como uma hora de 1 a 23. Os duelos de ontem fecham à 1.
refusal-same-role = `ping-role` e `champion-role` precisam ser diferentes, ou qualquer pessoa pegaria o de campeão. Nada mudou.
refusal-no-ping-role = Este servidor não tem mais um cargo de avisos. Quem administra pode definir um com `/mancala-admin setup`.
refusal-cancel-own-games = Quem administra não pode cancelar as próprias partidas. Desista delas, ou peça a outra pessoa da equipe.
refusal-unknown-button = Não reconheço esse botão, então nada mudou. `/mancala board` traz de volta uma partida aberta, e `/mancala menu` tem o resto.
refusal-unknown-command = Não reconheço esse comando ou uma das opções. Recarregue o Discord para ter os atuais, ou tente `/mancala menu`.
refusal-flooding = Você está indo rápido demais, então pulei essa. Tente em { $seconds } s.
refusal-one-at-a-time = Ainda estou cuidando do seu pedido anterior, então pulei esse. Tente quando ele chegar.
refusal-busy = Estou com trabalho demais agora, então nada foi jogado. Sua partida está segura: tente em alguns segundos.
refusal-restarting = Estou reiniciando, então nada foi jogado. Sua partida está segura: tente em um minuto.
refusal-disk-full = Não consegui salvar, porque meu disco está cheio. Sua partida está como antes. Avise quem me hospeda e tente de novo.
refusal-database-locked = Não consegui salvar, porque meu banco de dados está travado. Sua partida está como antes: tente daqui a pouco.
refusal-database-broken = Não consegui usar meu banco de dados, então nada mudou. Avise quem me hospeda: a causa está no meu log.
refusal-not-shown = O Discord não quis mostrar minha resposta aqui; pode ser o AutoMod ou uma permissão faltando. Sua jogada está salva, e `/mancala board` publica a partida de novo.
refusal-bug = Algo deu errado do meu lado, e ficou registrado. Sua partida está segura: `/mancala board` mostra como ela está.
refusal-history-needs-server = As partidas de outro membro só aparecem no servidor onde foram jogadas.
refusal-tournaments-need-server = Os torneios precisam de um servidor do qual eu seja membro.
refusal-banned = A administração baniu você dos desafios e torneios deste servidor. Você ainda pode jogar contra o computador, ou pedir que retirem o banimento.
refusal-avalanche-needs-four = Avalanche tem 48 sementes, pois os inícios só foram provados para elas. Deixe `stones` de fora.
refusal-avalanche-needs-fair = No início clássico, Avalanche se vence no primeiro turno, então os níveis não o jogam. Deixe `start` de fora.
refusal-rival-banned = { $name } não pode jogar com membros aqui, por banimento. Ache outra pessoa com `/mancala challenge`.
refusal-fair-needs-four = Um início equilibrado precisa de quatro sementes. Tire uma das duas opções.
refusal-sage-needs-classic = É impossível vencer o Sábio com um início equilibrado. Tire `start` ou escolha outro nível.
refusal-duel-already-shared = Você já compartilhou este duelo aqui.
refusal-puzzle-already-shared = Você pode compartilhar um problema por dia, e o próximo { $when }.
refusal-unknown-puzzle = Esse problema não existe. Eles vão de 1 a { $last }.
refusal-id-and-idea = Informe `id` ou `idea`, não os dois.
refusal-ban-self = Você não pode se banir. Escolha outro membro.
refusal-lift-own = Você não pode retirar a própria sanção. Peça a outra pessoa que administre.
refusal-sanctioned-bot = Bots nunca jogam aqui. Escolha um membro.
refusal-reason-too-long = Um motivo tem no máximo { $most } caracteres, então nada mudou. Escreva um mais curto.
refusal-no-tournament = Não há torneio aqui. Quem administra pode fazer um com `/mancala-admin tournament`.
refusal-too-many-tournaments = Este servidor já tem { $most } torneios. Espere um acabar, ou cancele um em `/mancala tournament`.
refusal-starts-and-at = Informe `starts` ou `at`, não os dois.
refusal-time-unreadable = Não entendi esse horário.
refusal-time-day-or-month = Nessa data não distingo o dia do mês.
refusal-time-morning-or-evening = Essa hora pode ser de manhã ou de noite, então acrescente `am` ou `pm`.
refusal-time-no-time = Falta o horário desse dia.
refusal-time-which-zone = Vários fusos têm esse nome, então informe uma cidade ou uma diferença como `UTC-6`.
refusal-time-skipped = Esse horário não existe, porque os relógios são adiantados nessa hora.
refusal-time-repeated = Esse horário ocorre duas vezes, porque os relógios são atrasados nessa hora.
refusal-time-past = Esse horário já passou.
refusal-time-too-far = Faltam mais de { $days } dias para isso.
refusal-time-example = Informe `at` como `sábado 20:00` ou { $example }. Eu leio no fuso { $zone }.
refusal-start-out-of-range = Informe `starts` em minutos, de 1 a { $most }, que é uma semana.
refusal-length-out-of-range = Informe `length` em minutos, de 1 a { $most }, que é uma semana.
refusal-knockout-has-no-length = Um mata-mata dura até alguém vencer, então não informe `length`.
refusal-name-has-markup = O nome de um torneio é texto simples. Escreva de novo sem menções, links ou formatação.
refusal-name-too-long = O nome de um torneio tem no máximo { $most } caracteres. Escreva um mais curto.
refusal-note-too-long = Uma nota tem no máximo { $most } caracteres. Escreva uma mais curta.
refusal-tournament-over = Esse torneio acabou. `/mancala tournament` mostra o mais recente.
refusal-too-late = { $format ->
    [arena] O tempo desta arena acabou, e não começam mais partidas. A **Tabela** mostra como termina.
   *[knockout] Este mata-mata já começou e não aceita mais ninguém. Você pode acompanhar na **Tabela**.
}
refusal-tournament-full = Este torneio está lotado, com { $most } participantes. Você pode acompanhar na **Tabela**.
refusal-not-entered = Você não está neste torneio. `/mancala tournament` mostra como entrar.
refusal-withdrawn = Você está fora deste torneio de vez. Pode entrar no próximo.
refusal-board-on-its-way = Já vou publicar o tabuleiro dessa partida, e aviso você. O relógio ainda não começou.

## Help

help-rules-title = Como jogar Mancala (Kalah)
help-rules =
    O Roxo ● e o Azul ◆ têm uma fileira e um depósito cada. O Roxo começa e semeia de A para F; o Azul, de F para A. Vence o depósito mais cheio.
    {""}**Semear.** Escolha uma cova sua. As sementes caem uma a uma, no sentido anti-horário, nas covas seguintes: no seu depósito também, mas nunca no do rival.
    {""}**Jogada extra.** Se a última semente cair no seu depósito, você joga de novo.
    {""}**Captura.** Se cair em uma cova sua vazia e a da frente tiver sementes, você guarda essa e todas aquelas.
    {""}**Coleta.** A partida acaba assim que uma fileira esvazia. O outro lado guarda o que sobrou na sua.
    Outros nomes: o depósito também é chamado de kalah, oásis ou armazém; as sementes, de pedras; e as covas, de casas ou buracos.
help-avalanche =
    {""}**Semeie** como sempre. Se a última semente cai numa cova com sementes, de qualquer fileira, pegue todas e siga dali. A avalanche inteira é uma jogada.
    {""}**Ela para** no seu depósito, o que dá uma jogada extra, ou numa cova vazia, o que encerra seu turno. Não há capturas.
    {""}**A partida acaba** se uma fileira está vazia quando as sementes param. O outro lado guarda a própria fileira, e vence o depósito mais cheio.
    {""}**Inícios.** O tabuleiro comum se vence no primeiro turno, então as partidas começam de um que, com jogo perfeito, termina com no máximo duas sementes de diferença.
help-controls-title = Controles
help-controls =
    As covas vão de A a F a partir da esquerda nas duas fileiras, então as que ficam frente a frente têm a mesma letra. `C · 4` é a cova C, com 4 sementes. Cova tocada é cova jogada.
    {""}**Desfazer** volta sua última jogada e a resposta do computador. Contra um membro, pergunta antes.
    {""}**Último turno** mostra de novo as últimas jogadas, semente por semente.
    {""}**Menu** abre a tela inicial e deixa sua partida como está.
    {""}**Desistir** pergunta antes, e conta como derrota.
    {""}**Pedir vitória** encerra a partida contra um membro cujo tempo acabou.
    Um duelo dá ⭐ pela vitória, ⭐⭐ a meio caminho do máximo e ⭐⭐⭐ pelo máximo.
help-tips-title = Dicas
help-tips =
    {""}**Conte até o depósito.** Com o Roxo, F precisa de 1 semente para a jogada extra, E de 2, e assim por diante até 6 para A.
    {""}**Emende jogadas extras.** Faça primeiro a mais perto do depósito: ela não mexe nas outras.
    {""}**Abra com C.** Dá uma jogada extra, e F em seguida é o começo mais forte que existe.
    {""}**Prepare uma captura.** Esvazie uma cova em frente a uma cheia, e depois faça a última semente cair nela.
    {""}**Proteja uma cova cheia.** Se a da frente estiver vazia, conte se o rival consegue cair lá. Se sim, semeie a sua ou tape o buraco.
    {""}**Não alimente o rival.** As sementes que passam do seu depósito ficam para o outro lado jogar.
    {""}**Equilibre as covas.** Vários montes pequenos dão opções; um monte grande é um alvo.
    {""}**Olhe adiante.** Antes de semear, ache a melhor resposta do rival.
    {""}**Calcule o final.** Quem ainda tem sementes fica com elas. Mantenha as suas do seu lado, e faça jogadas pequenas até o rival ficar sem nada.
help-faq-title = Dúvidas
help-faq =
    {""}**Caí na minha cova vazia. Por que não capturei?** A cova da frente também estava vazia. A captura precisa de sementes lá; senão, a sua fica onde caiu. Alguns manuais divergem.
    {""}**Passei de 24 sementes. Por que a partida continua?** Ela vai até uma fileira esvaziar, e sua margem conta para os recordes.
    {""}**Esvaziei minha fileira primeiro. Por que perdi?** Isso encerra a partida, mas vence o depósito mais cheio.
    {""}**O computador trapaceia?** Não. A mesma posição na mesma partida sempre recebe a mesma resposta, mesmo depois de desfazer.
    {""}**Dá para vencer o Sábio?** Dá: começar vale 8 sementes. Mas ele pune cada deslize.
    {""}**Quando o duelo muda?** À meia-noite no fuso do servidor, ou em UTC fora dele. Um duelo aberto pode ser terminado por mais uma hora.
    {""}**O que é o máximo possível?** O maior número de sementes que dá para ganhar do Esperto daquele dia.
    {""}**Cadê minha partida?** Ela é salva a cada jogada. `/mancala board` traz de volta.
help-privacy-title = Privacidade
help-contact = Para relatar um problema ou abuso, fale com quem me hospeda: { $contact }
help-backups = **Backups.** Um é feito por dia e removido após sete dias. A exclusão não os alcança.
help-web-privacy = **O tabuleiro ao vivo.** O host vê o endereço de rede de quem o abre. Um cookie mantém seu navegador conectado por 30 dias.
help-privacy =
    {""}**O que é guardado.** Seu id e nome no Discord; seu apelido em cada servidor onde joga; suas opções; suas partidas, com jogadas, horários, idioma, análises e o local de cada tabuleiro; suas lições, problemas e a força do treinador; seus recordes, duelos, sequências, pontuações e torneios; os servidores onde jogou; os desafios feitos e recebidos; e se a administração ocultou ou baniu você.
    {""}**Para quê.** Para manter suas partidas e mostrar recordes e rankings. Nada é vendido nem compartilhado. Não consigo ler suas mensagens.
    {""}**Quem vê.** Os membros veem suas partidas públicas, suas estatísticas e sua posição nos rankings do servidor deles. Um apelido só aparece no próprio servidor, e nunca conto onde mais você joga.
    {""}**Por quanto tempo.** Até você apagar. Os desafios são esquecidos um dia depois de expirar. Os backups duram enquanto quem me hospeda os mantiver.
    {""}**Você decide.** `/mancala data` exporta ou apaga tudo. Depois de apagar, só fica: ocultação ou banimento; uma nota de cada duelo tentado, até a data fechar em todo lugar; se você tem o cargo de campeão; que você está fora de um torneio, até ele acabar; e, por 30 dias, que você apagou seus dados, com quem jogou valendo pontos e quantos mudaram de mãos.
    {""}**Onde.** Em um arquivo na máquina de quem me hospeda, que deve criptografar esse disco.

## The terminal

terminal-hint = Digite a letra de uma cova, uma palavra entre [colchetes], ou: menu, learn, coach, puzzle, play, daily, local, review, history, stats, help, settings, quit.
terminal-goodbye = Está tudo salvo. Rode `mancala play` para continuar.
terminal-new-save-file = Seu progresso fica em um arquivo novo, { $path }. Para usar um de outra pasta, defina DATABASE_PATH.
terminal-saved-as = Salvo como { $path }
terminal-more = Aperte Enter para ver mais.
terminal-discord-only = { $command } (no Discord)
terminal-chart-tie = empate
terminal-after-sowing = Depois de { $pit } do { $name }:
terminal-chart-move = jogada { $number }
terminal-game-over = Essa partida acabou. Escolha algo entre [colchetes], ou digite menu.
terminal-question-waits = Há uma pergunta pendente, então nada foi semeado. Digite uma das respostas entre [colchetes].
terminal-ambiguous = Isso pode ser { $labels }. Digite mais um pouco.
terminal-disabled = { $label } não faz nada aqui. Escolha outra coisa.
terminal-by-letter = As covas têm letras, não números: digite uma de A a F.
terminal-unknown = “{ $typed }” não é uma cova de A a F, nem uma das opções. { terminal-hint }
terminal-control-keys = Setas e teclas assim não fazem nada aqui. Digite letras e aperte Enter.
terminal-line-too-long = Essa linha passa de { $limit } bytes, então pulei.
terminal-local-usage = Digite `local` e, se quiser, `3` para três sementes ou `fair` para um início equilibrado. Acrescente `avalanche` para o jogo de revezamento.
terminal-play-usage = Digite `play` e, se quiser, um nível e `3` ou `fair`: `play esperto 3`. Acrescente `avalanche` para o jogo de revezamento.
terminal-puzzle-usage = Digite `puzzle` e, se quiser, o número, ou `chain`, `capture`, `defence` ou `endgame`.
terminal-help-usage = Digite help e depois regras, avalanche, controles, dicas, dúvidas ou privacidade.
terminal-settings-usage = Digite settings, depois sound, animate, text-board ou challenges, depois on ou off. `animate auto` também vale. Ou digite settings language e depois auto ou um destes: { $languages }.
terminal-data-usage = Digite data exportar ou data apagar.
terminal-coach-usage = Digite coach e, se quiser, uma força de 1 a 10, computador para ele começar, ou equilibrado para um início equilibrado. Acrescente `avalanche` para o jogo de revezamento.

## Slash commands

command-mancala = Jogar Mancala
command-mancala-menu = Abrir a tela inicial
command-mancala-play = Jogue contra o computador e desbloqueie os níveis
    .level = Contra quem (padrão: seu maior nível liberado, até Gênio)
    .stones = Sementes por cova: 4, ou 3 para uma partida curta
    .private = Mostrar o tabuleiro só para você
    .start = clássico é o tabuleiro de sempre (padrão); equilibrado, uma posição igual após algumas jogadas
    .rules = Kalah (padrão) ou Avalanche, o jogo de revezamento
command-mancala-daily = Jogue o Duelo do Dia: uma tentativa, a mesma partida para todos
command-mancala-leaderboard = Mostrar os dez primeiros lugares deste servidor
    .view = Qual ranking (padrão: o duelo de hoje)
command-mancala-challenge = Desafiar um membro, ou qualquer pessoa
    .opponent = Quem desafiar (padrão: qualquer pessoa pode aceitar)
    .pace = ao vivo são 10 minutos por jogada (padrão); lenta, um dia; relâmpago, um minuto
    .stones = Sementes por cova: 4 vale pontos, 3 é uma partida curta
    .start = clássico é o tabuleiro de sempre (padrão); equilibrado, uma posição igual após algumas jogadas
    .rules = Kalah (padrão) ou Avalanche, o jogo de revezamento
command-mancala-local = Jogar a dois em um aparelho
    .stones = Sementes por cova: 4, ou 3 para uma partida curta
    .start = clássico é o tabuleiro de sempre (padrão); equilibrado, uma posição igual após algumas jogadas
    .rules = Kalah (padrão) ou Avalanche, o jogo de revezamento
command-mancala-board = Publicar de novo uma partida aberta
    .game = Qual partida, se você tiver várias
command-mancala-move = Semear uma cova pela letra
    .pit = A cova a semear
    .game = Qual partida, se você tiver várias
command-mancala-review = Ver exatamente o que custou cada jogada de uma partida terminada
    .game = Qual partida (padrão: a sua última)
command-mancala-stats = Ver recordes, sequência e pontuação
    .member = De quem (padrão: os seus)
command-mancala-help = Ler as regras, os controles e algumas dicas
    .topic = O que ler (padrão: as regras)
command-mancala-settings = Ver ou mudar suas opções
    .sound = Avisar quando um membro espera sua jogada
    .text-board = Incluir a posição em frases, para leitores de tela
    .challenges = Deixar que membros desafiem você pelo nome
    .language = O idioma das suas respostas privadas e partidas solo
    .animate = Mostrar as sementes se movendo nas suas partidas solo
command-mancala-data = Exportar ou apagar tudo o que é guardado sobre você
    .action = exportar envia um arquivo; apagar pergunta antes
command-mancala-admin = Gerenciar o Mancala neste servidor
command-mancala-admin-setup = Ver ou mudar as opções deste servidor
    .timezone = Onde a meia-noite vira o Duelo do Dia, como Brasília, Manaus ou UTC-3
    .daily-channel = Onde publicar todo dia o duelo e sua tabela
    .language = O idioma dos tabuleiros compartilhados, avisos e publicações
    .quiet = Deixar privados partidas solo, rankings e reprises
    .champion-role = Um cargo para quem venceu o último torneio
    .clear = Uma opção para voltar ao padrão
    .post-hour = A hora do resumo diário, de 1 a 23 (padrão: 1)
    .ping-role = Um cargo que qualquer pessoa pode pegar, para avisos do resumo diário e de torneios
command-mancala-admin-check = Listar as permissões que me faltam neste canal
command-mancala-admin-cancel = Encerrar sem resultado as partidas de um membro com outros daqui
    .member = De quem são as partidas
command-mancala-admin-hide = Tirar um membro dos rankings deste servidor
    .member = Quem ocultar
    .reason = O motivo. A administração o vê, e a pessoa também, ao exportar os dados (até 100 caracteres)
command-mancala-admin-unhide = Devolver um membro aos rankings
    .member = Quem mostrar de novo
command-mancala-learn = Aprender a jogar, em sete lições curtas
command-mancala-coach = Treinar contra um treinador que dá dicas e aponta erros
    .strength = De 1 a 10 (padrão: acompanha seus resultados)
    .first = Quem começa (padrão: você)
    .start = clássico é o tabuleiro de sempre (padrão); equilibrado, uma posição igual após algumas jogadas
    .rules = Kalah (padrão) ou Avalanche, o jogo de revezamento
command-mancala-puzzle = Resolver um problema: o Roxo joga e vence
    .id = O número de um problema (sem pontos)
    .idea = Um tipo de problema para treinar (sem pontos)
command-mancala-history = Listar partidas terminadas e analisar qualquer uma
    .member = De quem (padrão: as suas)
command-mancala-tournament = Ver os torneios deste servidor e os resultados anteriores
command-mancala-admin-tournament = Fazer um torneio neste canal
    .format = arena são quantas partidas couberem no tempo; no mata-mata, quem vence avança
    .starts = Daqui a quantos minutos (padrão: 10)
    .length = Os minutos de uma arena, até uma semana (padrão: 60)
    .pace = relâmpago é um minuto por jogada (padrão); ao vivo, 10 minutos; lenta, um dia
    .name = Como chamar o torneio
    .at = Quando começa, no fuso do servidor, como sábado 20:00
    .repeat = Repetir toda semana no mesmo horário
    .note = Uma linha para o anúncio, como o prêmio (até 200 caracteres)
command-mancala-admin-activity = Ver quanto se joga aqui, os banimentos e as publicações que falham
command-mancala-admin-ban = Banir um membro dos desafios, torneios e rankings daqui
    .member = Quem banir
    .refund = Devolver os pontos que outros perderam para essa pessoa nos últimos 30 dias
    .reason = O motivo. A administração o vê, e a pessoa também, ao exportar os dados (até 100 caracteres)
command-mancala-admin-unban = Retirar o banimento de um membro
    .member = Quem deixar voltar
command-mancala-admin-remove = Tirar um membro dos torneios abertos deste servidor, sem banir
    .member = Quem tirar
context-challenge = Desafiar no Mancala

## The choices of each option

choice-level =
    .seedling = Broto (nível 1)
    .smart = Esperto (nível 2)
    .mastermind = Gênio (nível 3)
    .sage = Sábio (nível 4)
choice-pace =
    .live = ao vivo
    .slow = lenta
    .blitz = relâmpago
choice-view =
    .today = hoje
    .yesterday = ontem
    .streaks = sequências
    .ladder = níveis
    .rating = pontuação
    .month = mês
    .puzzles = problemas
    .last-month = mês passado
    .champions = títulos
choice-repeat =
    .weekly = toda semana
choice-topic =
    .rules = regras
    .controls = controles
    .tips = dicas
    .faq = dúvidas
    .privacy = privacidade
    .avalanche = avalanche
choice-action =
    .export = exportar
    .erase = apagar
choice-first =
    .me = eu
    .computer = computador
choice-start =
    .classic = clássico
    .fair = equilibrado
choice-rules =
    .kalah = Kalah
    .avalanche = Avalanche
choice-idea =
    .chain = corrente
    .capture = captura
    .defence = defesa
    .endgame = final
choice-format =
    .arena = arena
    .knockout = mata-mata
choice-language =
    .auto = automático

## The live board

web-link-is-yours = Este link é só seu: quem o abrir joga como você por { $days } dias. Ele vale uma vez, dentro de { $minutes } minutos.
web-off = Quem me hospeda desligou o tabuleiro ao vivo. Os botões daqui continuam funcionando.
web-signed-out = Você saiu do tabuleiro ao vivo em todo lugar, e seus links não valem mais.
web-link-spent = Este link já foi usado ou expirou. Toque em **Abrir tabuleiro** no Discord para ter outro.
web-link-spent-locally = Abra o endereço que `mancala web` mostrou ao iniciar pela última vez. Suas partidas estão salvas.
web-too-many-pages = Há páginas demais abertas agora, então esta espera. Feche as outras que você tiver, ou use os botões no Discord.
web-offline = Não consigo falar com o bot, e estou tentando de novo.
web-offline-locally = A conexão caiu, e estou tentando de novo. `mancala web` ainda está rodando?
web-only-watching = Aqui você só pode assistir, porque não consigo atualizar a mensagem desta partida. Jogue com os botões dela no Discord.
web-move-refused = O Discord não me deixou mostrar a última jogada, então o relógio espera. Aperte um botão do tabuleiro no Discord para continuar.
web-controls =
    {""}**Semeie** tocando em uma cova da sua fileira ou apertando a letra dela. Covas opostas têm a mesma letra.
    {""}**Pule** a animação com um toque no tabuleiro ou com Esc.
    {""}**Reveja** com a lista de jogadas ou as setas.
    {""}**Desfazer** volta sua última jogada. Contra um membro, pergunta antes.
web-open-games = Partidas abertas
web-lessons = Lições
web-sound = Som
web-close = Fechar
web-copy = Copiar
web-copied = Copiado
web-language = Idioma
web-language-automatic = Automático
web-export = Exportar meus dados
web-erase = Apagar meus dados
analysis-open-duel = Esta linha passa pelo início de um Duelo do Dia, então os placares ficam ocultos. Eles abrem { $when }.
analysis-while-playing = Os placares ficam ocultos enquanto você tiver um duelo aberto, ou uma partida relâmpago ou ao vivo com um membro.
analysis-own-games = Suas partidas a partir daqui: { $tally }
analysis-not-the-duel = Aqui os dois lados jogam o melhor possível, então os placares diferem dos da análise do duelo.
analysis-estimates = { $working ->
    [yes] Um placar com ≈ é uma estimativa, que estou provando.
   *[no] Um placar com ≈ é uma estimativa. Não consegui prová-la a tempo.
}
analysis-best = O melhor é { $pits }, que termina em { $score }.
web-privacy-locally = Suas partidas e ajustes ficam em um arquivo neste computador, e nada é enviado. Em **Ajustes** você pode exportar ou apagar tudo. Este navegador guarda o segredo da página e duas opções.
web-erase-what-goes = Seus ajustes, partidas, lições, problemas, níveis, recordes e sequências somem para sempre.
web-not-signed-in = Este navegador não está conectado, ou não está mais. Aperte **Abrir tabuleiro** no Discord para receber um link.
web-shared = Seu resultado está a caminho do canal de onde você veio.
web-tally = Vitórias–derrotas–empates
web-winner = Venceu
web-rival = Rival
web-member = Membro
web-puzzle-rating = Rating em problemas
web-puzzles-tried = Problemas tentados
web-titles = Torneios vencidos
web-highest = Maior nível vencido
web-duels-won = Duelos vencidos
web-best-streak = Melhor sequência
web-streak = Sequência
web-accuracy = Precisão nas partidas revisadas, %
web-rating = Rating
web-profile = Perfil
web-three-stones-meaning = Uma partida mais curta, que não libera níveis.
web-fair-start-meaning = A partida começa após algumas jogadas, onde o jogo perfeito empata.
web-fair-start = Equilibrado
web-classic = Clássico
web-play-from-here = Jogar daqui
web-analysis-meaning = Jogue dos dois lados e veja como cada cova termina
web-analysis = Tabuleiro de análise
web-analyse = Explorar
web-store = Depósito
web-set-up-line = Ou cole 14 números, e purple ou navy
web-set-up = Montar
web-show-values = Mostrar os placares
web-guess-right = Certo! Nenhuma cova é melhor.
web-guess-wrong = Outra cova é melhor. A melhor está em dourado.
web-stars = Estrelas
web-grade-mistake = Erro
web-grade-slip = Deslize
web-grade-best = A melhor
web-call = Uma partida espera por você: { $game }
web-level = Nível { $number }
web-match = Partida
web-watching = Assistindo
web-clock-waiting = Esperando o Discord
web-thinking = Pensando…
web-to-move = Na vez
web-your-move = Sua vez
web-back-to-game = Voltar à partida
web-result = Resultado
web-summary = Resumo
web-start = Começo
web-next = Próximo
web-previous = Anterior
web-moves = Jogadas
web-save = Salvar o arquivo
web-challenges = Desafios
web-pings-meaning = O Discord avisa quando alguém espera sua jogada há um minuto.
web-pings = Avisos de vez
web-animate-meaning = Se desligado, a posição apenas muda.
web-animate = Sementes em movimento
web-keys-meaning = Se desligado, A a F só semeiam com o foco no tabuleiro.
web-keys = Teclas de letras em toda a página
web-sound-meaning = Este navegador toca o som das sementes.
web-home = Início
