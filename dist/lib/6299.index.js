export const id = 6299;
export const ids = [6299];
export const modules = {

/***/ 6917:
/***/ ((module) => {

// TheSpanishInquisition

// Cache the matrix. Note that if you not pass a limit this implementation will use a dynamically calculate one.

module.exports = function(__this, that, limit) {

  var thisLength = __this.length,
      thatLength = that.length,
      matrix = [];

  // If the limit is not defined it will be calculate from this and that args.
  limit = (limit || ((thatLength > thisLength ? thatLength : thisLength)))+1;

  for (var i = 0; i < limit; i++) {
    matrix[i] = [i];
    matrix[i].length = limit;
  }
  for (i = 0; i < limit; i++) {
    matrix[0][i] = i;
  }

  if (Math.abs(thisLength - thatLength) > (limit || 100)){
    return prepare (limit || 100);
  }
  if (thisLength === 0){
    return prepare (thatLength);
  }
  if (thatLength === 0){
    return prepare (thisLength);
  }

  // Calculate matrix.
  var j, this_i, that_j, cost, min, t;
  for (i = 1; i <= thisLength; ++i) {
    this_i = __this[i-1];

    // Step 4
    for (j = 1; j <= thatLength; ++j) {
      // Check the jagged ld total so far
      if (i === j && matrix[i][j] > 4) return prepare (thisLength);

      that_j = that[j-1];
      cost = (this_i === that_j) ? 0 : 1; // Step 5
      // Calculate the minimum (much faster than Math.min(...)).
      min    = matrix[i - 1][j    ] + 1; // Deletion.
      if ((t = matrix[i    ][j - 1] + 1   ) < min) min = t;   // Insertion.
      if ((t = matrix[i - 1][j - 1] + cost) < min) min = t;   // Substitution.

      // Update matrix.
      matrix[i][j] = (i > 1 && j > 1 && this_i === that[j-2] && __this[i-2] === that_j && (t = matrix[i-2][j-2]+cost) < min) ? t : min; // Transposition.
    }
  }

  return prepare (matrix[thisLength][thatLength]);

/**
 *
 */
  function prepare(steps) {
    var length = Math.max(thisLength, thatLength)
    var relative = length === 0
      ? 0
      : (steps / length);
    var similarity = 1 - relative
    return {
      steps: steps,
      relative: relative,
      similarity: similarity
    };
  }

};


/***/ }),

/***/ 1207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/run/supervise.ts
var supervise = __webpack_require__(1103);
// EXTERNAL MODULE: ./src/settings/outputs.ts
var outputs = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/settings/did-you-mean.ts
var did_you_mean = __webpack_require__(2754);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
// EXTERNAL MODULE: ./src/settings/typed-values.ts
var typed_values = __webpack_require__(6928);
;// CONCATENATED MODULE: ./src/cli/commands.ts

const COMMON_FLAGS = {
    json: { about: 'Print one JSON object on standard output, whatever happens.' },
    help: { about: 'Show the help. Also `-h`.' },
    version: { about: 'Show the version.' },
};
const DONE_OR_ERROR = '0, or 2 for an error.';
const REPLAY = { value: 'FILE', about: "Take the model's replies from a saved transcript." };
const RESUME = { value: 'FILE', about: 'Go on from a saved transcript, and pay only for the replies that it lacks.' };
const ENDPOINT = ['model', 'apiKey', 'baseUrl', 'fallbackModel', 'modelOptions', 'modelTimeout', 'price'];
const GUIDANCE = ['instructions', 'promptsDir', 'contextTokens', 'workingDirectory'];
const GATE_ONLY = ['pullRequest', 'suggestionsThreshold', 'overrideLabel'];
const RUN_SETTINGS = table/* SETTING_NAMES */.OI.filter(name => !GATE_ONLY.some(other => other === name));
const COMMANDS = {
    init: {
        operands: '',
        summary: 'Write workflows for this repository',
        about: "Writes workflows into `.github/workflows`, with the project's commands and any inputs given as flags. It overwrites nothing.",
        flags: {
            action: { value: 'OWNER/NAME@REF', about: 'The address of the Action.' },
            app: { about: "Push with a GitHub App's token, so that your CI starts without approval." },
            nightly: { about: 'Write the nightly lint fix without asking. `--no-nightly` leaves it out.' },
        },
        settings: [
            ...['model', 'baseUrl', 'reviewModel', 'threshold', 'trigger', 'maxCost', 'price', 'sandbox'],
            ...[
                'prepare',
                'format',
                'regenerate',
                'validate',
                'overrideLabel',
                'workingDirectory',
                'base',
                'dryRun',
            ],
        ],
        meanings: {
            base: "The branch whose pull requests are gated. Default: the repository's default branch",
            dryRun: 'Print the workflows, and write nothing.',
        },
        exitCodes: DONE_OR_ERROR,
        examples: ['init --action acme/reflectdiff@v1'],
    },
    run: {
        operands: 'GOAL [PATH...]',
        summary: 'Edit the working tree to meet a goal',
        about: 'Writes the changes that pass into the working tree, on top of your uncommitted work, and prints the patch. It makes no commit. Each `PATH`, from the current folder, is a file, folder or glob that may be edited.',
        flags: {
            publish: { about: 'Start from the last commit, and open or update the pull request.' },
            replay: REPLAY,
            resume: RESUME,
        },
        settings: RUN_SETTINGS,
        examples: [
            'run "Handle an empty cart in total()" src --validate "npm test"',
            'run --goal-file goal.md --threshold 8 --dry-run > change.patch',
            'run "Document the public API" --publish --draft --json',
        ],
    },
    apply: {
        operands: '[FILE]',
        summary: 'Apply a messy diff, to all its files or to none',
        about: 'Applies a unified diff, SEARCH/REPLACE blocks or a `*** Begin Patch` edit from `FILE` or standard input, in any folder, and prints what really changed. If an endpoint is set, a model places hunks that do not fit.',
        flags: { check: { about: 'Say whether the edit applies, and write nothing.' } },
        settings: [...ENDPOINT, ...GUIDANCE, 'applyModel', 'maxTokens', 'maxCost', 'dryRun'],
        examples: ['apply reply.md', 'apply --check < change.patch'],
    },
    gate: {
        operands: '--base REF',
        summary: 'Score the current branch against another',
        about: 'Scores what the current branch has changed since it left `REF`, uncommitted work included. With `--pull-request` instead, it scores that and posts the result.',
        flags: { replay: REPLAY, resume: RESUME },
        settings: [
            ...ENDPOINT,
            ...GUIDANCE,
            ...GATE_ONLY,
            ...['base', 'goal', 'goalFile', 'threshold', 'reviewModel', 'lookUps', 'exclude'],
            ...['modelCommands', 'sandbox', 'maxTokens', 'maxCost', 'githubToken', 'dryRun'],
        ],
        examples: ['gate --base main', 'gate --base origin/main --threshold 8 --json'],
    },
    calibrate: {
        operands: '',
        summary: 'Measure the gate on your own history',
        about: 'Gates commits that later ones blame, and as many others, and recommends a threshold. `--dry-run` lists them and calls no model.',
        flags: {
            limit: { value: 'N', about: 'The most blamed commits, newest first. Default: 200.' },
            'keep-going': { about: 'Try every commit, however many fail.' },
        },
        settings: [
            ...ENDPOINT,
            ...GUIDANCE,
            ...['threshold', 'reviewModel', 'lookUps', 'exclude', 'maxTokens', 'maxCost', 'dryRun'],
        ],
        meanings: { dryRun: 'List the commits, and call no model.' },
        exitCodes: DONE_OR_ERROR,
        examples: ['calibrate --dry-run', 'calibrate --limit 30 --max-cost 5'],
    },
    context: {
        operands: 'GOAL [PATH...]',
        summary: 'Show what the model would be sent',
        about: 'Ranks the files, and shows which would be sent and their size. It needs no model or key.',
        flags: { prompt: { about: 'Print the prompt itself, to paste into a chat. `apply` takes the reply.' } },
        settings: [...GUIDANCE, 'goal', 'goalFile', 'paths', 'exclude', 'protectedPaths', 'lookUps'],
        exitCodes: DONE_OR_ERROR,
        examples: ['context "Retry failed uploads"', 'context "Retry uploads" src --prompt > prompt.txt'],
    },
    doctor: {
        operands: '',
        summary: 'Report everything that would stop a run',
        about: 'Takes the flags of `run`, and exits with 1 if anything would stop it. It writes nothing to GitHub.',
        flags: { publish: { about: 'Fail if the token cannot publish.' }, replay: REPLAY, resume: RESUME },
        settings: RUN_SETTINGS,
        exitCodes: '0 when nothing would stop a run; 1 when something would; 2 for an error.',
        examples: ['doctor --validate "npm test" --publish'],
    },
};
const COMMAND_NAMES = Object.keys(COMMANDS);

;// CONCATENATED MODULE: ./src/cli/arguments.ts






const INPUTS = new Map(table/* SETTING_NAMES */.OI.map(name => [(0,table/* dashed */.Gg)(name), name]));
const OWN_FLAGS = new Map([COMMON_FLAGS, ...Object.values(COMMANDS).map(({ flags }) => flags)].flatMap(flags => Object.entries(flags)));
const SHORT = { '-h': '--help', '-v': '--version', '-V': '--version' };
const ADDS_UP = ['list', 'globs', 'globs-or-none', 'accounts', 'variables', 'commands', 'price'];
/** A goal may start with a dash too, as a list does. It has a space before any equals sign. */
const FLAG = /^(-[^\s=]+)(?:=([^]*))?$/;
/** `node:util` cannot take `--draft` and `--draft false` alike, nor say which flag was meant. */
function parseArguments(args) {
    const invocation = { operands: [], inputs: {}, flags: {} };
    const rest = [...args];
    for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
        const [, flag, attached] = FLAG.exec(SHORT[arg] ?? arg) ?? [];
        if (arg === '--')
            invocation.operands.push(...rest.splice(0));
        else if (flag === undefined)
            invocation.operands.push(arg);
        else
            takeFlag(invocation, flag, attached, rest);
    }
    if (invocation.operands[0] === 'help')
        invocation.flags.help = Boolean(invocation.operands.shift());
    const word = invocation.operands.shift();
    if (word !== undefined)
        invocation.command = commandNamed(word);
    checkFlagsBelong(invocation);
    return invocation;
}
/** Known before parsing, so that a usage error is reported as JSON too. */
function wantsJson(args) {
    const end = args.indexOf('--');
    return args.slice(0, end < 0 ? undefined : end).some(arg => /^--json(=true)?$/i.test(arg));
}
function takeFlag(invocation, flag, attached, rest) {
    const name = flag.replace(/^--/, '');
    const negated = name.replace(/^no-/, '');
    if (negated !== name && isSwitch(negated)) {
        if (attached !== undefined)
            throw new errors/* UserError */.yo(`${flag} takes no value.`);
        return store(invocation, negated, 'false');
    }
    if (!INPUTS.has(name) && !OWN_FLAGS.has(name))
        throw unknownFlag(flag);
    if (attached !== undefined)
        return store(invocation, name, attached);
    const next = rest[0];
    if (isSwitch(name) && !/^(true|false|yes|no|on|off|0|1)$/i.test(next?.trim() ?? '')) {
        return store(invocation, name, 'true');
    }
    if (next === undefined || /^--[a-z][a-z-]*(=|$)/.test(next))
        throw new errors/* UserError */.yo(`${flag} needs a value.`);
    rest.shift();
    store(invocation, name, next);
}
function isSwitch(name) {
    const input = INPUTS.get(name);
    return input ? table/* SETTINGS */.yy[input].kind === 'boolean' : OWN_FLAGS.has(name) && !OWN_FLAGS.get(name)?.value;
}
function store({ inputs, flags }, name, value) {
    const input = INPUTS.get(name);
    if (input) {
        const earlier = ADDS_UP.includes(table/* SETTINGS */.yy[input].kind) ? inputs[input] : undefined;
        inputs[input] = earlier === undefined ? value : `${earlier}\n${value}`;
        return;
    }
    const read = isSwitch(name) ? (0,typed_values/* readBoolean */.Vf)(value.trim()) : value;
    if (read === undefined)
        throw new errors/* UserError */.yo(`--${name} must be true or false.`);
    flags[name] = read;
}
function unknownFlag(flag) {
    const names = [...INPUTS.keys(), ...OWN_FLAGS.keys()];
    const meant = (0,did_you_mean/* closest */.k)(flag, [...names, ...names.filter(isSwitch).map(name => `no-${name}`)]);
    const next = meant ? `Did you mean --${meant}?` : 'See reflectdiff --help.';
    return new errors/* UserError */.yo(`${(0,core_text/* shorten */.ml)(flag, 30)} is not a flag. ${next}`);
}
function commandNamed(word) {
    const command = COMMAND_NAMES.find(name => name === word);
    if (command)
        return command;
    if (/\s/.test(word))
        throw new errors/* UserError */.yo('A command comes before the goal, as in: reflectdiff run "Fix the bug".');
    const meant = (0,did_you_mean/* closest */.k)(word, COMMAND_NAMES);
    const next = meant ? `Did you mean ${meant}?` : `The commands are ${COMMAND_NAMES.join(', ')}.`;
    throw new errors/* UserError */.yo(`${(0,core_text/* shorten */.ml)(word, 30)} is not a command. ${next}`);
}
/** Ignoring `run --check` would write the files that its user meant to keep. */
function checkFlagsBelong({ command, flags }) {
    if (!command)
        return;
    const stray = Object.keys(flags).find(name => !(name in COMMON_FLAGS) && !(name in COMMANDS[command].flags));
    if (stray === undefined)
        return;
    const owners = new Intl.ListFormat('en-GB').format(COMMAND_NAMES.filter(name => stray in COMMANDS[name].flags));
    const next = stray === 'check' ? 'Did you mean --dry-run?' : `See reflectdiff ${command} --help.`;
    throw new errors/* UserError */.yo(`--${stray} is a flag of ${owners}, not of ${command}. ${next}`);
}

;// CONCATENATED MODULE: ./src/cli/help.ts


const WIDTH = 80;
const COLUMN = 31;
const BY_STATUS = '0 for changed, no-change, skipped or passed; 1 for rejected, validation-failed or blocked; 2 for an error.';
function help(command) {
    return `${(command ? commandHelp(command) : overview()).filter(Boolean).join('\n\n')}\n`;
}
function overview() {
    const commands = COMMAND_NAMES.map(name => row(`${name} ${COMMANDS[name].operands}`, COMMANDS[name].summary));
    return [
        'Turns a goal into changes that are reviewed, scored and validated.',
        'Usage: reflectdiff COMMAND [FLAGS]',
        section('Commands', commands),
        section('Flags', flagRows(COMMON_FLAGS)),
        examples(COMMAND_NAMES.flatMap(name => COMMANDS[name].examples.slice(0, 1))),
        wrap('Set OPENAI_API_KEY, or OPENAI_BASE_URL for another endpoint. "reflectdiff COMMAND --help" lists the flags of a command, such as --model, --threshold and --validate.'),
        wrap(`Exit codes: ${BY_STATUS}`),
    ];
}
function commandHelp(name) {
    const command = COMMANDS[name];
    const meanings = command.meanings ?? {};
    const groups = Object.entries(table/* SETTING_GROUPS */.yU).map(([title, settings]) => {
        const used = Object.entries(settings).filter(([key]) => command.settings.some(other => other === key));
        return section(title, used.map(([key, setting]) => settingRow(key, setting, meanings[key])));
    });
    return [
        ['Usage: reflectdiff', name, command.operands, '[FLAGS]'].filter(Boolean).join(' '),
        wrap(command.about),
        examples(command.examples),
        section('Flags', flagRows({ ...command.flags, ...COMMON_FLAGS })),
        ...groups,
        wrap('Repeat a flag to add to a list or to the validate commands. A file named - is standard input.'),
        wrap(`Exit codes: ${command.exitCodes ?? BY_STATUS}`),
    ];
}
function settingRow(name, setting, meaning) {
    const flag = `--${setting.default === 'true' ? '[no-]' : ''}${(0,table/* dashed */.Gg)(name)} ${table/* PLACEHOLDERS */.je[setting.kind]}`;
    if (meaning)
        return row(flag, meaning);
    const otherwise = setting.default ?? setting.otherwise;
    return row(flag, otherwise && otherwise !== 'false' ? `${setting.about} Default: ${otherwise}` : setting.about);
}
function flagRows(flags) {
    return Object.entries(flags).map(([name, { value = '', about }]) => row(`--${name} ${value}`, about));
}
function examples(lines) {
    return ['Examples:', ...lines.map(line => `  reflectdiff ${line}`)].join('\n');
}
function section(title, rows) {
    return rows.length > 0 ? [`${title}:`, ...rows].join('\n') : '';
}
function row(term, about) {
    return `  ${term} `.padEnd(COLUMN + 1) + wrap(about, COLUMN + 1);
}
function wrap(markdown, indent = 0) {
    const lines = markdown.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? [];
    return lines.join(`\n${' '.repeat(indent)}`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/report/log-text.ts
var log_text = __webpack_require__(9018);
;// CONCATENATED MODULE: ./src/cli/terminal.ts



const DIFF_COLOURS = [
    [/^(diff --git |(---|\+\+\+) ("?[ab]\/|\/dev\/null))/, 1],
    [/^@@/, 36],
    [/^\+/, 32],
    [/^-/, 31],
];
function openTerminal() {
    const { stdout, stderr, env } = process;
    const coloured = stdout.isTTY && env.TERM !== 'dumb' && !env.NO_COLOR;
    const toFile = (0,external_node_fs_.fstatSync)(stdout.fd).isFile();
    const warned = new Set();
    const status = stderr.isTTY && env.TERM !== 'dumb' ? openStatusLine(stderr) : undefined;
    let failure;
    stderr.on('error', () => { });
    stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            failure ??= error;
    });
    function write(stream, data) {
        status?.clear();
        if (stream !== stdout || !toFile)
            return void stream.write(data);
        // Node's own stream takes a short write to a file, as on a full disk, for a whole one.
        try {
            if (!failure)
                (0,external_node_fs_.writeFileSync)(stdout.fd, data);
        }
        catch (error) {
            failure = error;
        }
    }
    const tell = (text) => write(stderr, `${(0,log_text/* printable */.g$)(text)}\n`);
    const shown = (data) => (0,log_text/* showControls */.mz)(data.toString().replaceAll('\r\n', '\n'));
    const printExact = (data) => write(stdout, stdout.isTTY ? shown(data) : data);
    return {
        tell,
        printExact,
        print: text => write(stdout, `${(0,log_text/* printable */.g$)(text.trimEnd())}\n`),
        printPatch(patch) {
            if (coloured)
                write(stdout, shown(patch).split('\n').map(colour).join('\n'));
            else
                printExact(patch);
        },
        printJson: value => write(stdout, `${inertJson(value)}\n`),
        progress(event) {
            const text = (0,log_text/* describeProgress */.vk)(event);
            if (event.type === 'warning') {
                if (!warned.has(text))
                    tell(text);
                warned.add(text);
            }
            else if (event.type === 'step' || (event.type === 'command' && stderr.isTTY)) {
                write(stderr, `${(0,log_text/* printable */.g$)((0,core_text/* oneLine */.TN)(text))}\n`);
            }
            status?.update(event);
        },
        async writeError() {
            status?.clear();
            await new Promise(done => stdout.write('', () => setImmediate(done)));
            return failure;
        },
    };
}
function colour(line) {
    const code = DIFF_COLOURS.find(([start]) => start.test(line))?.[1];
    return code ? `\x1b[${code}m${line}\x1b[0m` : line;
}
/** The same value for a parser, with nothing left in it that a terminal or a runner would obey. */
function inertJson(value) {
    return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
/** A terminal's last line, rewritten in place: the step, the elapsed time, the spend, and what is arriving just now. */
function openStatusLine(stream) {
    const shown = { step: '', spend: '', arriving: '' };
    let width = 0;
    let clock;
    function clear() {
        clearTimeout(clock);
        if (width > 0)
            stream.write(`\r${' '.repeat(width)}\r`);
        width = 0;
    }
    function draw() {
        clear();
        const seconds = Math.floor(process.uptime());
        const elapsed = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
        let line = '';
        for (const character of (0,log_text/* printable */.g$)((0,core_text/* oneLine */.TN)([shown.step, elapsed, shown.spend, shown.arriving].filter(Boolean).join(' | ')))) {
            // A line that wraps cannot be taken back, so any character that may be wide counts as two columns.
            const columns = character < '\u1100' ? 1 : 2;
            if (width + columns >= (stream.columns || 120))
                break;
            line += character;
            width += columns;
        }
        stream.write(line);
        clock = setTimeout(draw, 1000).unref();
    }
    return {
        clear,
        update(event) {
            if (event.type === 'step' || event.type === 'streaming')
                shown.step = event.step;
            if (event.type === 'spend')
                shown.spend = (0,log_text/* describeProgress */.vk)(event);
            if (event.type === 'streaming')
                shown.arriving = `${event.tokens} tokens so far`;
            else if (event.type !== 'warning')
                shown.arriving = event.type === 'output' ? event.line : '';
            if (shown.step)
                draw();
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/main.ts








/** Each gives the exit code. They load on demand, which keeps `--help` quick. */
const RUNNERS = {
    init: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(6989), __webpack_require__.e(5786), __webpack_require__.e(8051)]).then(__webpack_require__.bind(__webpack_require__, 8051))).initCommand(line),
    doctor: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(6989), __webpack_require__.e(5786), __webpack_require__.e(8051)]).then(__webpack_require__.bind(__webpack_require__, 8051))).doctorCommand(line),
    run: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(2350), __webpack_require__.e(6989), __webpack_require__.e(5786), __webpack_require__.e(1915), __webpack_require__.e(3179)]).then(__webpack_require__.bind(__webpack_require__, 3179))).runCommand(line),
    gate: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(2350), __webpack_require__.e(6989), __webpack_require__.e(5786), __webpack_require__.e(1915), __webpack_require__.e(3179)]).then(__webpack_require__.bind(__webpack_require__, 3179))).gateCommand(line),
    calibrate: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(2311), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(2350), __webpack_require__.e(6989), __webpack_require__.e(532), __webpack_require__.e(5786), __webpack_require__.e(5665), __webpack_require__.e(2795), __webpack_require__.e(7300), __webpack_require__.e(26), __webpack_require__.e(5207)]).then(__webpack_require__.bind(__webpack_require__, 5207))).calibrateCommand(line),
    apply: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(2311), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(2350), __webpack_require__.e(6989), __webpack_require__.e(532), __webpack_require__.e(5786), __webpack_require__.e(8385), __webpack_require__.e(4613)]).then(__webpack_require__.bind(__webpack_require__, 4478))).applyCommand(line),
    context: async (line) => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(8759), __webpack_require__.e(4724), __webpack_require__.e(8653), __webpack_require__.e(2350), __webpack_require__.e(6989), __webpack_require__.e(532), __webpack_require__.e(5786), __webpack_require__.e(5665), __webpack_require__.e(5432), __webpack_require__.e(5518)]).then(__webpack_require__.bind(__webpack_require__, 5518))).contextCommand(line),
};
async function main(args, version) {
    const terminal = openTerminal();
    const code = await dispatch(args, version, terminal).catch(async (error) => {
        const { guardFor } = await __webpack_require__.e(/* import() */ 7827).then(__webpack_require__.bind(__webpack_require__, 208));
        const reason = guardFor({}, process.env).mask((0,errors/* messageOf */.bD)(error));
        if (wantsJson(args))
            terminal.printJson((0,outputs/* outputsOf */.Yz)((0,report/* createReport */.LU)({ status: 'error', reason })));
        terminal.tell(`error: ${reason}`);
        return outputs/* STATUSES */.f.error.exitCode;
    });
    const failure = await terminal.writeError();
    if (failure)
        terminal.tell(`error: The result could not be written to standard output: ${failure.message}`);
    await (0,supervise/* exit */.N)(failure ? outputs/* STATUSES */.f.error.exitCode : code);
}
async function dispatch(args, version, terminal) {
    const { command, ...invocation } = parseArguments(args);
    if (invocation.flags.help || invocation.flags.version) {
        terminal.printExact(invocation.flags.help ? help(command) : `${version}\n`);
        return 0;
    }
    if (!command) {
        terminal.tell(help());
        throw new errors/* UserError */.yo(`Name a command: ${COMMAND_NAMES.join(', ')}.`);
    }
    return (0,supervise/* supervise */.z)(signal => RUNNERS[command]({ ...invocation, signal, terminal }));
}


/***/ }),

/***/ 3333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   bv: () => (/* binding */ firstError),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   hC: () => (/* binding */ ranNoTest),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   rq: () => (/* binding */ failsAsBase),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
/** How a command ended, as words that follow its name. */
function endingOf({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`;
}
function howItEnded(result) {
    return `\`${result.command}\` ${endingOf(result)}`;
}
function howItFailed(validation) {
    return failedCommands(validation).map(howItEnded).join(', ');
}
/** What failed, within a number of characters. */
function describeValidation(validation, limit) {
    const failed = failedCommands(validation);
    return failed
        .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
        .join('\n\n');
}
/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
function usefulPart(output, limit) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .trimEnd()
        .split('\n')
        .map(line => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
    const taken = new Set();
    let size = 0;
    const take = (at, most) => {
        const line = lines[at];
        if (line === undefined || taken.has(at))
            return true;
        if (size + line.length >= most)
            return false;
        taken.add(at);
        size += line.length + 1;
        return true;
    };
    const takeEnd = (most) => {
        for (let at = lines.length - 1; at >= 0 && take(at, most);)
            at--;
    };
    takeEnd(limit / 4);
    lines.forEach((line, at) => {
        if (TELLING.test(line))
            for (const offset of [0, 1, 2, 3, -1, -2])
                take(at + offset, limit);
    });
    takeEnd(limit);
    return [...taken]
        .sort((a, b) => a - b)
        .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
        .join('\n');
}
/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
function failureSignature(validation) {
    const signatures = failedCommands(validation).map(result => {
        const steady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(result.output)
            .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
            .replace(/\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi, '');
        return [howItEnded(result), ...steady.split('\n').sort()].join('\n');
    });
    return signatures.join('\n');
}
/** Whether one validation got through more commands than another, or failed with only some of the other's errors. */
function failsLess(run, other) {
    if (run.commands.length !== other.commands.length)
        return run.commands.length > other.commands.length;
    const errorsOf = (validation) => failureSignature(validation)
        .split('\n')
        .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []));
    const [ours, theirs] = [errorsOf(run), errorsOf(other)];
    return ours.length < theirs.length && ours.every(line => theirs.includes(line));
}
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
    const places = new Map();
    const output = describeValidation(validation, 20_000).replaceAll('\\', '/');
    for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
        const short = written.replace(/^(\.\/)+/, '');
        const fitting = (byName.get(nameOf(short)) ?? []).filter(path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`));
        const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short);
        if (path)
            places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])]);
    }
    return places;
}
/** Whether validation lets the changes ship: it passed, or there was nothing to run. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}
const NO_TEST = /^(?:#|ℹ) (?:tests|pass) 0$|\bno (?:test|spec)s? (?:files? )?(?:were |is )?(?:found|ran|to run|executed|available)|^\s*Tests +no tests|Executed 0 (?:tests|of)|^0 runs,|^ok \| 0 passed|^[= ]*(?:Tests:? +)?\d+ (?:skipped|deselected)(?:,| in | \()|\[no test files\]|^running 0 tests|^Ran 0 tests|^\s*0 (?:passing|examples|tests)\b|Tests run: 0,|:test NO-SOURCE|Tests are skipped/im;
const SOME_TEST = /^(?:#|ℹ) pass +[1-9]|\b[1-9]\d* (?:(?:tests? )?passed|passing|examples?|(?:test|run|spec)s?,)|Executed [1-9]|Passed: +[1-9]|^ok\s(?!.*no tests to run|\| 0 passed)|^running [1-9]|^Ran [1-9]|Tests run: [1-9]|^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m;
/** Whether a test runner said that it found nothing to run, and none said that it ran something. */
function ranNoTest({ commands }) {
    return commands.some(({ output }) => NO_TEST.test(output)) && !commands.some(({ output }) => SOME_TEST.test(output));
}
/** The line of a failure's output that best names it, such as that of the first test that failed. */
function firstError(validation) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(failedCommands(validation)[0]?.output ?? '')
        .split('\n')
        .filter(line => line.trim());
    const signs = [/^\s*(?:not ok |FAILED |--- FAIL|FAIL\b|[✕✖✗●] )|\.\.\. FAILED/, /error|fail|panic|exception/i];
    const line = signs.flatMap(sign => lines.find(line => sign.test(line)) ?? [])[0] ?? lines.at(-1);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line?.trim() ?? 'no output', 200);
}
/** Whether the unchanged code failed in the very same way. */
function failsAsBase(validation, base) {
    return base?.status === 'failed' && failureSignature(base) === failureSignature(validation);
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that GitHub acts on, up to the point where a break disarms it. */
const TRIGGERS = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const EVERY_TRIGGER = new RegExp(TRIGGERS, 'gi');
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(EVERY_TRIGGER, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}


/***/ }),

/***/ 9018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ quoteOutput),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   mz: () => (/* binding */ showControls),
/* harmony export */   vL: () => (/* binding */ describeCommand),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2281);



// eslint-disable-next-line no-control-regex -- colours in a command's output
const COLOUR = /\x1b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** The first colon of `::` at the start of a line, or before a known command. `std::error::Error` is neither. */
const COMMAND_START = /:(?=:)(?<=^[^\S\n]*:)|:(?=:(?:set|add|save|stop|remove)-)|(?<!\w):(?=:(?:echo|debug|notice|warning|error|(?:end)?group)\b)/gim;
/** Spells out the characters that move a terminal's cursor, start an escape sequence or reorder a line. */
function showControls(text) {
    return text.replace(CONTROL, character => {
        const code = character.charCodeAt(0).toString(16);
        return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, '0')}`;
    });
}
/** Model, repository or command text as it may go to a terminal or a runner's log: neither will obey it. */
function printable(text) {
    return showControls(text.replace(COLOUR, '').replace(/\r+\n?/g, '\n'))
        .replace(COMMAND_START, ': ')
        .replaceAll('##[', '## [');
}
function describeProgress(event) {
    switch (event.type) {
        case 'step':
            return `${event.step}: ${event.message}`;
        case 'streaming':
            return `${event.step}: ${event.tokens} tokens in ${Math.round(event.seconds)} s`;
        case 'spend':
            return (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .spendLine */ .x)(event.total);
        case 'output':
            return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(event.line);
        case 'command':
            return describeCommand(event.result);
        case 'warning':
            return `warning: ${event.message}`;
    }
}
function describeCommand(result) {
    return `$ ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(result.command)} (${result.exitCode === 0 ? 'passed' : (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(result)} after ${result.seconds.toFixed(1)} s)`;
}
/** Sets another program's output apart from our own lines. */
function quoteOutput(output, lastLines = Infinity) {
    const lines = output.trim() === '' ? [] : output.trimEnd().split(/\r*\n|\r/);
    return lines.slice(-lastLines).map(line => `  | ${line}`);
}


/***/ }),

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ usageBlock),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


/** Such as "3 model calls, 4,200 tokens, $0.02". An unknown price is left out, so that it does not read as free. */
function spendLine(spend) {
    const tokens = `${spend.estimated ? 'about ' : ''}${count(spend.inputTokens + spend.outputTokens)} tokens`;
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(spend.calls, 'model call'), tokens, ...(spend.cost === null ? [] : [dollars(spend.cost)])].join(', ');
}
function usageBlock(usage) {
    if (!usage || usage.total.calls === 0)
        return '';
    const rows = Object.entries(usage.steps).map(([step, { calls, inputTokens, cachedTokens, outputTokens, cost }]) => [
        step,
        ...[calls, inputTokens, cachedTokens, outputTokens].map(count),
        cost === null ? 'unknown' : dollars(cost),
    ]);
    const head = ['Step', 'Calls', 'Input', 'Of it cached', 'Output', 'Cost'];
    const table = [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows];
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(spendLine(usage.total), table.map(cells => `| ${cells.join(' | ')} |`).join('\n'));
}
function count(value) {
    return value.toLocaleString('en-US');
}
function dollars(cost) {
    return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}


/***/ }),

/***/ 1103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _settings_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9115);


/** A runner kills the process ten seconds after its first signal, and the outputs must be set by then. */
const SECONDS_TO_RESTORE = 8;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/**
 * Runs the work of a program that owns its process, as the Action and the CLI do and the library does not.
 * A signal or a stray exception aborts the work, which then has time to restore the checkout.
 */
function supervise(work) {
    const controller = new AbortController();
    let crash;
    return new Promise((resolve, reject) => {
        const abort = (fault) => {
            controller.abort(fault);
            setTimeout(reject, SECONDS_TO_RESTORE * 1000, fault);
        };
        for (const name of SIGNALS)
            process.on(name, () => abort(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The run was cancelled by ${name}.`)));
        process.on('uncaughtException', error => {
            crash ??= new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Reflectdiff stopped on a fault of its own: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
            abort(crash);
        });
        // Whatever ends the process before `exit` is called, it must not look like a pass.
        process.exitCode = _settings_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.error.exitCode;
        process.once('beforeExit', () => reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Reflectdiff stopped without a result.')));
        work(controller.signal).then(result => (crash ? reject(crash) : resolve(result)), (error) => reject(controller.signal.aborted ? controller.signal.reason : error));
    });
}
/** Ends the process once its output is written, even if a socket or a timer is still open. */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map(stream => new Promise(done => stream.write('', done))));
    return process.exit(code);
}


/***/ }),

/***/ 9115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2221);

/** The fields of the report that are also outputs, under their dashed names. */
const OUTPUTS = {
    status: '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.',
    reason: 'Why, in one sentence. Always set.',
    score: 'The lowest among the changes that ship, or that the gate read.',
    proof: '`proven` if the new tests fail without the change, `unproven` if they pass either way, or empty.',
    pullRequestNumber: "The pull request's number.",
    pullRequestUrl: "The pull request's address.",
    pullRequestOperation: '`created`, `updated`, `closed` or `none`.',
    branch: "The pull request's branch.",
    headSha: 'The commit that was pushed or gated.',
    patchPath: 'A patch of what ships, for `git apply`.',
    attemptPath: 'When nothing ships, a patch of the best attempt, for `git apply`. It is not approved.',
    reportPath: 'The whole report, as JSON.',
    proposalPath: 'The file for mode `publish`.',
    transcriptPath: 'Every model call with its reply, for `--replay` and `--resume`.',
    tokens: 'Input and output tokens together.',
    cost: 'US dollars, if every price is known.',
};
const STATUSES = {
    changed: { about: 'Changes passed review, scoring and any validation.', step: 'passes', exitCode: 0 },
    'no-change': { about: 'There was nothing to do.', step: 'passes', exitCode: 0 },
    skipped: { about: 'Nothing was tried, and `reason` says why.', step: 'passes', exitCode: 0 },
    rejected: { about: 'Every change was dropped, or `apply` refused the edit.', step: 'warns', exitCode: 1 },
    'validation-failed': { about: 'No set of changes passed validation.', step: 'fails', exitCode: 1 },
    passed: { about: "The gate's score reaches the threshold.", step: 'passes', exitCode: 0 },
    blocked: { about: "The gate's score is below the threshold.", step: 'fails', exitCode: 1 },
    error: {
        about: 'A bad input, an outage, a spent budget, an unusable reply or a cancel.',
        step: 'fails',
        exitCode: 2,
    },
};
function outputsOf(report) {
    const fields = Object.keys(OUTPUTS);
    return Object.fromEntries(fields.map(field => [(0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .dashed */ .Gg)(field), report[field]]));
}


/***/ })

};
