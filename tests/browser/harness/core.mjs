// Reading what the core makes of settings, without an element. `page` may be a frame.

/** The settings that a link holds. */
export const settingsIn = (page, link) =>
  page.evaluate(async (link) => {
    await DfsLab.init();
    const flat = DfsLab.core().read_link(link);
    return Object.fromEntries(flat.flatMap((name, at) => (at % 2 ? [] : [[name, flat[at + 1]]])));
  }, link);

/** Calls an export that takes settings and gives JSON, such as `final_feedback`. */
export const askCore = (page, name, settings, ...more) =>
  page.evaluate(
    async ([name, settings, more]) => {
      await DfsLab.init();
      const core = DfsLab.core();
      if (settings.seed === 'student') settings.seed = core.student_seed(settings.student ?? '');
      return JSON.parse(core[name](Object.entries(settings).flat().map(String), ...more));
    },
    [name, settings, more],
  );
