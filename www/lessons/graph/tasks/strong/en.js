/** @type {Record<string, string>} */
export default {
  'task.strong': 'Strong components',
  'say.strong.first.ready':
    'In a *strong component* every node can reach every other. Kosaraju’s algorithm finds them with two searches.',
  'say.strong.first.reverse':
    'Every edge is *reversed*. The first search notes only the order in which the nodes finish.',
  'say.strong.first.return': '{at} *finishes* at time {time}, and joins the postorder.',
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
  'legend.passes': 'Numbers: times in the reversed graph; #: component',
  'example.tinyDG': 'Strong components (tinyDG)',
  'example.tinyDG.note': 'From Sedgewick and Wayne’s Algorithms.',
  'example.treesAreNotComponents': 'Are the DFS trees the components?',
  'example.treesAreNotComponents.note':
    'Not with arrows: 2 trees, but 3 strong components, all in one piece.',
};
