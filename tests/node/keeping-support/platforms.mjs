// Stand-ins for course platforms. `held` is what the server has for one student's attempt, and
// `state` is 'up', 'down' (requests fail) or 'offline' (and the browser knows it).

const READ_ONLY = ['cmi.core.student_id', 'cmi.core.lesson_mode'];

function isValid(name, value) {
  if (name.startsWith('cmi.core.score')) return /^\d{1,3}(\.\d*)?$/.test(value) && value <= 100;
  if (name === 'cmi.core.session_time') return /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/.test(value);
  if (name === 'cmi.core.exit') return /^(time-out|suspend|logout|)$/.test(value);
  if (name === 'cmi.suspend_data') return value.length <= 4096;
  return (
    name === 'cmi.core.lesson_status' &&
    /^(passed|completed|failed|incomplete|browsed)$/.test(value)
  );
}

class Platform {
  state = 'up';
  held = {};
  /** Every score that the server has held. */
  scores = [];

  constructor(student) {
    this.student = student;
  }

  get score() {
    return this.held['cmi.core.score.raw'];
  }

  get status() {
    return this.held['cmi.core.lesson_status'];
  }

  receive(values) {
    if (this.state !== 'up') return false;
    Object.assign(this.held, values);
    if ('cmi.core.score.raw' in values) this.scores.push(Number(this.score));
    return true;
  }
}

/**
 * A commit sends only what differs from the last commit, whether or not that arrived. Scores are
 * compared as numbers, and offline a commit is called a success.
 */
export class Moodle extends Platform {
  launch(mode = 'normal') {
    const values = { 'cmi.core.lesson_status': 'not attempted', ...this.held };
    const marked = { ...values };
    const commit = () => {
      const news = Object.entries(values).filter(([name, value]) => marked[name] !== value);
      Object.assign(marked, values);
      const isEmpty = news.every(([name]) => name === 'cmi.core.session_time');
      return String(this.receive(Object.fromEntries(news)) || isEmpty || this.state === 'offline');
    };
    return {
      LMSGetValue: (name) => [this.student, mode][READ_ONLY.indexOf(name)] ?? values[name] ?? '',
      LMSSetValue(name, value) {
        if (!isValid(name, value)) return 'false';
        values[name] = name.startsWith('cmi.core.score') ? Number(value) : value;
        return 'true';
      },
      LMSCommit: commit,
      LMSFinish: commit,
    };
  }
}

/** Each value is posted as it is set. No failure is told of, and no status or score given back. */
export class OpenEdx extends Platform {
  launch() {
    const values = {
      'cmi.core.student_id': this.student,
      'cmi.suspend_data': this.held['cmi.suspend_data'],
    };
    return {
      LMSGetValue: (name) => values[name] ?? '',
      LMSSetValue: (name, value) => {
        this.receive({ [name]: value });
        return 'true';
      },
      LMSCommit: () => 'true',
      LMSFinish: () => 'true',
    };
  }
}
