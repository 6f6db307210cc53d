// The words of the Brick lesson.

/** @type {Record<string, string>} */
export default {
  'example.autopilot': 'The autopilot',
  'example.autopilot.note': 'Before each gate, DFS tries futures until one gets through.',
  'example.backtrack': 'Frozen at a backtrack',
  'example.backtrack.note': 'At step 42 no move is left to try, so the call returns.',
  'example.threeMoves': 'Three moves explode',
  'example.threeMoves.note': 'Add “do nothing”, and 200,000 tries are not enough.',
  'example.bouncing': 'DFS can go down for ever',
  'example.bouncing.note':
    'Try “do nothing” first, and DFS bounces near the floor until its budget is gone.',
  'example.bfsBudget': 'BFS runs out of budget',
  'example.bfsBudget.note': 'It tries every short future first, and never reaches the gate.',
  'chapter.flight': 'Flight',
  newLevel: 'New level',
  'label.gate': 'Gate',
  'label.idle': 'Third move: do nothing',
  'label.alternate': 'Alternate left and right',
  'label.memo': 'Visited set',
  'label.predictions': 'Show the search',
  'count.score': 'Score',
  'count.best': 'Your best',
  'count.tried': 'Moves simulated',
  'legend.safe': 'Safe',
  'legend.crash': 'Crashes',
  'legend.scores': 'Scores',
  'picture.brick': 'Amazing Brick: a square climbs through gaps in bars',
  experiments: 'Experiments',
  'chart.title': 'Moves simulated',
  'chart.here': 'Gate {gate}',
  'chart.typical': 'Median of {gates} gates',
  'chart.none': 'no way',
  'chart.lost': 'This position is already lost: every search ends without a way through.',
  'chart.someLost': '“No way” means that the search tried all its futures, and each one crashes.',
  'chart.unlucky':
    'Here left first meets a way through sooner, but one gate is largely luck: alternating needs fewer moves at {wins} of this level’s first {gates} gates.',
  'chart.usual':
    'One gate is largely luck. Alternating needs fewer moves than left first at {wins} of this level’s first {gates} gates.',
  'chart.open': 'Compare',
  'chart.over': 'over budget',
  'chart.scale': 'Logarithmic scale. Choose a bar to try it.',
  'chart.pause': 'Pause to compare at the current gate.',
  'choice.memo': 'DFS, visited set',
  'choice.article': 'DFS, alternating',
  'choice.left': 'DFS, left first',
  'choice.idle': 'DFS, three moves',
  'choice.bfs': 'BFS',
  'choice.bfsMemo': 'BFS, visited set',
  'game.take_over': 'Take over',
  'game.hand_back': 'Hand back',
  'game.autopilot_again': 'Autopilot',
  'game.restart': 'Restart',
  'move.L': 'left',
  'move.R': 'right',
  'move.N': 'nothing',
  'game.autopilot':
    'The autopilot searches the brick’s futures until one passes the gate, flies it, and searches again. *Pause* to look inside.',
  'game.waiting':
    'Your turn. Press *←* or *→*, or tap either half. Each push lasts, so answer it quickly with the other; a lower speed helps.',
  'game.flying': 'You are flying: *←* and *→*, *[* and *]*, or tap either half.',
  'game.crashed': '*Crashed*, with a score of {score}. Press play to start again.',
  'game.lost':
    'This position is *already lost*: the search tried every future, and each one crashes.',
  'game.gave-up':
    '*Out of budget* after {budget} moves, {depth} calls deep. DFS finishes each branch before it tries the next, and every frame multiplies the futures in a branch.',
  'game.bouncing':
    '*Out of budget*, {depth} calls deep. Doing nothing is tried first, so the brick falls, flaps at the last moment and falls again: DFS follows one endless *bounce near the floor*.',
  'game.too-wide':
    '*Out of budget* after {budget} moves. Each frame multiplies the futures, and BFS has only reached frame {depth}, with {waiting} states waiting.',
  'brick.tree':
    'The next frames, with two moves and with three (• is nothing). Point at a node to see where it puts the brick.',
  'brick.ready':
    'The search will look for moves that pass the next gate. A state is a position *and* a velocity.',
  'brick.first': 'The search starts from the brick as it is now: {at}.',
  'brick.call': 'The move “{way}” is safe, so the search *calls* itself one frame later, at {at}.',
  'brick.call-goal': 'The move “{way}” *scores*, so the search stops.',
  'brick.add-goal': 'The move “{way}” *scores*, so the search stops.',
  'brick.reject-crash': 'The move “{way}” would *crash*, at {other}, so it is dropped.',
  'brick.reject-seen':
    'The move “{way}” gives a position and velocity that were already tried, so it is skipped.',
  'brick.return': 'Every move from {at} fails, so the call *returns* to the frame before.',
  'brick.return-found': 'The call *returns* with success, and its move, “{way}”, joins the plan.',
  'brick.return-done':
    'The first call *returns* with a whole plan. Its length in frames is {moves}.',
  'brick.take': 'The oldest state, {at}, is *taken* from the queue.',
  'brick.add': 'The move “{way}” is safe, so {at} *joins* the queue.',
  'brick.pen': 'The brick flies the plan: “{way}”.',
  'brick.passed': 'The gate is passed, and the score is {score}. Press play for the next search.',
};
