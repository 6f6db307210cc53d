// Pages that are printed in place of the app.

/** Adds the box that holds them. */
export function openPaper() {
  const box = document.body.appendChild(document.createElement('div'));
  box.className = 'paper';
  document.documentElement.classList.add('has-paper');
  return {
    box,
    async print() {
      await Promise.allSettled([...box.querySelectorAll('img')].map((image) => image.decode()));
      print();
    },
    close() {
      box.remove();
      document.documentElement.classList.remove('has-paper');
    },
  };
}
