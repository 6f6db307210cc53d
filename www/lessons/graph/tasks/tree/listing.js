export const python = `
def walk(node):
    if node is None: return
    preorder.append(node.val) @pre
    walk(node.left)
    inorder.append(node.val) @in
    walk(node.right)
    postorder.append(node.val) @post

walk(root) @end`;

export const pseudocode = `
procedure walk(node) | 过程 walk(node)
  if node is empty then return | 如果 node 为空 则 返回
  add node to preorder | 把 node 加入前序 @pre
  walk(node.left)
  add node to inorder | 把 node 加入中序 @in
  walk(node.right)
  add node to postorder | 把 node 加入后序 @post
walk(root) @end`;

export const cpp = `
void walk(Node* node) {
  if (node == nullptr) return;
  preorder.push_back(node->val); @pre
  walk(node->left);
  inorder.push_back(node->val); @in
  walk(node->right);
  postorder.push_back(node->val); @post
}
void run() { walk(root); } @end`;
