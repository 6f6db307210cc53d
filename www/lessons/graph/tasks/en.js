// A sentence is `say.<task>.<event>`, or `say.any.<event>` where the tasks agree. One that ends in
// `.first` is about the first tree, `.root` a root, `.last` the last root, `.one` a count of one.

/** @type {Record<string, string>} */
export default {
  'task.forest': 'Visit everything',
  'task.components': 'Components',
  'task.cycle': 'Find a cycle',
  'task.topological': 'Topological order',
  'task.strong': 'Strong components',
  'task.tree': 'Tree orders',
  'fix.directed': 'Read the edges as one-way',
  'fix.example': 'Use a graph that fits',
  'chapter.reversed': 'Reversed graph',
  'chapter.original': 'Original graph',

  'say.any.root.first': 'The search begins with a *call* at {at}.',
  'say.any.root': '{at} is still unvisited, so the search *begins again* there.',
  'say.any.call': '{at} is an unvisited neighbour of {other}, so the search *calls* itself there.',
  'say.any.seen': '{at} leads to {other}, which is *already visited*, so it is skipped.',
  'say.any.return': '{at} has no edge left to try, so its call *returns* to {other}.',
  'say.any.return.root': 'The call at {at} *returns*. It could not reach {rest}.',
  'say.any.return.last': 'The call at {at} *returns*, and no node is left unvisited.',

  'say.forest.ready':
    'Depth-first search will visit *every node*, beginning at {start}. Press play, or step through it.',
  'say.forest.root.first':
    'The search begins with a *call* at {at}, which is discovered at time 1.',
  'say.forest.root': '{at} is still unvisited, so a *new tree* begins there, at time {time}.',
  'say.forest.call':
    '{other} leads to {at}, which is unvisited: a *tree edge*. {at} is discovered at time {time}.',
  'say.forest.return':
    '{at} has no edge left to try, so it *finishes* at time {time} and returns to {other}.',
  'say.forest.return.root':
    '{at} *finishes* at time {time}, and so does its tree. That one call could not reach {rest}.',
  'say.forest.return.last': '{at} *finishes* at time {time}, and no node is left unvisited.',
  'say.forest.end':
    'The *forest* has {trees} trees. Each node’s list was read once, so the time is *O(V + E)*.',
  'say.forest.end.one':
    'The *forest* is one tree. Each node’s list was read once, so the time is *O(V + E)*.',

  'say.components.ready':
    'Each search from an unvisited node will find one whole *component*. The first begins at {start}.',
  'say.components.root': '{at} has no number yet, so *component {trees}* begins there.',
  'say.components.call': '{at} is a new neighbour of {other}, so it joins *component {trees}*.',
  'say.components.seen': '{at} is joined to {other}, which *has its number*, so it is skipped.',
  'say.components.return.root': 'The call at {at} returns, so *component {trees}* is complete.',
  'say.components.end': 'Every node has a number. The graph has *{trees} components*.',
  'say.components.end.one':
    'One search reached every node, so the graph is *connected*: it has 1 component.',

  'say.cycle.ready':
    'The search will look for an edge that leads back to a node *still on the stack*, beginning at {start}.',
  'say.cycle.seen':
    '{at} leads to {other}, which is visited but *not on the stack*. Nothing leads back from there, so this is no cycle.',
  'say.cycle.seen.reverse':
    '{other} is visited, but this is *the edge that we came by*. Going back along it is no cycle.',
  'say.cycle.cycle':
    '{at} leads to {other}, which is still on the stack. That closes a *cycle*: {cycle}.',
  'say.cycle.end': 'No edge led back to the stack, so the graph has *no cycle*.',

  'say.topological.ready':
    'The search will list the nodes so that *every edge points forwards*. It fills the list from the back.',
  'say.topological.seen':
    '{at} leads to {other}, which is *already in the order*, so it is skipped.',
  'say.topological.return':
    '{at} finishes: all that it leads to is in the order already, so {at} goes *at the front*.',
  'say.topological.cycle':
    'There is *no topological order*: each node of the cycle {cycle} would have to come before the next.',
  'say.topological.end.unlike':
    'The reverse postorder is a *topological order*. The preorder is not: {from} must come before {to}.',
  'say.topological.end': 'The reverse postorder is a *topological order*: {order}.',

  'say.reversed.ready':
    'In a *strong component* every node can reach every other. Kosaraju’s algorithm finds them with two searches.',
  'say.reversed.reverse':
    'Every edge is *reversed*. The first search notes only the order in which the nodes finish.',
  'say.reversed.return': '{at} *finishes* at time {time}, and joins the postorder.',
  'say.strong.restore':
    'The edges are *turned back*. The second search takes its roots from that postorder, last to first.',
  'say.strong.root':
    'Of the nodes without a number, {at} *finished last*, so strong component {trees} begins there.',
  'say.strong.call': '{other} leads to {at}, which has no number, so it joins *component {trees}*.',
  'say.strong.seen': '{at} leads to {other}, which *has its number*, so it is skipped.',
  'say.strong.return.root': 'The call at {at} returns, so *strong component {trees}* is complete.',
  'say.strong.end.unlike':
    'There are *{trees} strong components*, one for each tree of the second search. One plain search would make only {plain}.',
  'say.strong.end': 'Each tree of the second search is one of the *{trees} strong components*.',
  'say.strong.end.one': 'Every node can reach every other, so the graph is *1 strong component*.',

  'say.tree.ready':
    'One walk round the tree passes each node *three times*: on its left, below it, and on its right.',
  'say.tree.pre': 'The walk reaches {at}, before both its subtrees, so {at} joins the *preorder*.',
  'say.tree.in': 'Nothing more lies to the left of {at}, so it joins the *inorder*.',
  'say.tree.post':
    'Nothing more lies to the right of {at}, so it joins the *postorder*, and its call returns.',
  'say.tree.end':
    'One walk gave *all three orders*. They differ only in when a node is written down.',

  'begin.forest':
    '*You are DFS*, and {start} is visited. Choose an unvisited neighbour, or return. When a tree is done, choose a new root.',
  'begin.topological':
    'Click or tap the nodes in a *topological order*, first to last. Every edge must point forwards.',
  'did.rooted': 'Right: a *new tree* begins at {node}. What next?',
  'did.tree-done': 'Right, and that *finishes this tree*. Choose the root of the next one.',
  'did.choose-root': 'This tree is finished, and its root has returned. Choose the *next root*.',
  'did.placed': 'Right: nothing that is left must come before {node}. What next?',
  'why.root-too-soon':
    'It is *too soon for a new tree* at {node}: the call at {at} has not returned.',
  'why.placed-too-soon': '{node} *cannot come yet*: an edge leads to it from {witness}.',
  'why.placed-twice': '{node} is *in the order already*.',
  'mistake.root-too-soon': 'New tree too soon',
  'mistake.placed-too-soon': 'Before its prerequisite',
  'mistake.placed-twice': 'Listed twice',

  'begin.alone':
    '*You are DFS*. {start} leads nowhere new, so its tree is finished already. Choose the next root.',
  'order.any.forest': 'Neighbours and roots may be taken in any order.',
  'order.any.topological': 'Any valid order passes.',
  'order.roots': 'Strict order. The next root is the first unvisited of *{order}*.',
  'order.strict.topological':
    'Strict order: only the reverse postorder of the depth-first search from {start} passes.',

  'legend.sweeps': 'Numbers: times in the reversed graph; #: component',
  'panel.table': 'Stack and table',
  'table.earlier': '{count} more above',
  'table.later': '{count} more below',
  'bars.title': 'Parenthesis theorem: the bars are nested or apart',

  'count.nodes': 'Nodes',
  'count.edges': 'Edges examined',
  'legend.finished': 'Finished',
  'legend.placed': 'In the order',
  'legend.cycle': 'Cycle',
  'legend.component': 'Colour and #: component',
  'legend.pre': 'Preorder: left',
  'legend.in': 'Inorder: below',
  'legend.post': 'Postorder: right',
  'describe.task': '{task}. Nodes visited: {visited} of {nodes}.',

  'column.node': 'Node',
  'column.adj': 'Adjacency list',
  'column.rev': 'Reversed list',
  'column.visited': 'Visited',
  'column.stack': 'On stack',
  'column.parent': 'Parent',
  'column.discovery': 'Discovery',
  'column.finish': 'Finish',
  'column.component': 'Component',
  'cell.yes': 'yes',
  'list.preorder': 'Preorder',
  'list.inorder': 'Inorder',
  'list.postorder': 'Postorder',
  'list.sorted': 'Reverse postorder',
  'list.order': 'Order',
  'list.components': 'Components',
  'bars.one': '{node}: from time {from} to {to}',

  'example.clrs': 'The whole forest (CLRS)',
  'example.clrs.note': 'From Introduction to Algorithms, by Cormen et al.',
  'example.tinyG': 'Components (tinyG)',
  'example.tinyG.note': 'From Sedgewick and Wayne’s Algorithms.',
  'example.tinyDAG': 'Topological order (tinyDAG)',
  'example.tinyDAG.note': 'From Sedgewick and Wayne’s Algorithms.',
  'example.tinyDG': 'Strong components (tinyDG)',
  'example.tinyDG.note': 'From Sedgewick and Wayne’s Algorithms.',
  'example.courses': 'Course prerequisites',
  'example.courses.note': 'An order in which every course follows those that it needs.',
  'example.treeOrders': 'Preorder, inorder, postorder',
  'example.treeOrders.note': 'One walk round [1,2,3,4,5,null,6] gives all three.',
  'example.oneCall': 'Does one call visit everything?',
  'example.oneCall.note': 'No. The call at A returns with D and E unvisited.',
  'example.diamond': 'Does a visited node mean a cycle?',
  'example.diamond.note': 'No. A diamond meets D twice, and has no cycle.',
  'example.parentEdge': 'Is the edge back to the parent a cycle?',
  'example.parentEdge.note': 'No. It is the same edge, seen from its other end.',
  'example.preorder': 'Is preorder a topological order?',
  'example.preorder.note': 'No. It puts B before C, but C leads to B.',
  'example.treesAreNotComponents': 'Are the DFS trees the components?',
  'example.treesAreNotComponents.note':
    'Not with arrows: 2 trees, but 3 strong components, all in one piece.',
};
