export const id = 207;
export const ids = [207];
export const modules = {

/***/ 1207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/outputs.ts
var outputs = __webpack_require__(1533);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/wiring/supervise.ts
var supervise = __webpack_require__(9252);
// EXTERNAL MODULE: ./src/core/did-you-mean.ts
var did_you_mean = __webpack_require__(7568);
// EXTERNAL MODULE: ./src/core/settings-table.ts
var settings_table = __webpack_require__(2015);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/typed-values.ts
var typed_values = __webpack_require__(3542);
;// CONCATENATED MODULE: ./src/cli/commands.ts
// Plain data behind the parser, `--help` and the reference. After a change, run `npm run reference`.

const COMMON_FLAGS = {
    json: { about: 'Print one JSON object on standard output, whatever happens.' },
    help: { about: 'Show the help. Also `-h`.' },
    version: { about: 'Show the version.' },
};
const REPLAY = { value: 'FILE', about: "Take the model's replies from a saved transcript." };
const ENDPOINT = ['model', 'apiKey', 'baseUrl', 'fallbackModel', 'modelOptions', 'modelTimeout', 'price'];
const GUIDANCE = ['instructions', 'promptsDir', 'contextTokens', 'workingDirectory'];
const GATE_ONLY = ['pullRequest', 'suggestionsThreshold', 'overrideLabel'];
const COMMANDS = {
    run: {
        operands: 'GOAL [PATH...]',
        summary: 'Edit the working tree to meet a goal',
        about: 'Has the model write changes, reviews, scores and validates them, and writes those that pass to the working tree. It starts from your uncommitted work and makes no commit. Each `PATH`, from the current folder, is a file, folder or glob that may be edited. The patch goes to standard output.',
        flags: {
            publish: { about: 'Start from the last commit, and open or update the pull request.' },
            replay: REPLAY,
        },
        settings: settings_table/* SETTING_NAMES */.OI.filter(name => !GATE_ONLY.some(other => other === name)),
        examples: [
            'run "Handle an empty cart in total()" src --validate "npm test"',
            'run --goal-file goal.md --threshold 8 --dry-run > change.patch',
            'run "Document the public API" --publish --draft --json',
        ],
    },
    apply: {
        operands: '[FILE]',
        summary: 'Apply a messy diff, to all its files or to none',
        about: 'Applies a unified diff, SEARCH/REPLACE blocks or a `*** Begin Patch` edit, from `FILE` or standard input, in any folder. It asks a model about a hunk that does not fit only when an endpoint is set. The diff of what really changed goes to standard output.',
        flags: { check: { about: 'Say whether the edit applies, and write nothing.' } },
        settings: [...ENDPOINT, ...GUIDANCE, 'applyModel', 'maxTokens', 'maxCost', 'dryRun'],
        examples: ['apply reply.md', 'apply --check < change.patch'],
    },
    gate: {
        operands: '--base REF',
        summary: 'Score the current branch against another',
        about: 'Reviews and scores what the current branch has committed since it left `REF`, and prints the verdict. With `--pull-request` in place of `--base`, it scores that pull request and posts the result.',
        flags: { replay: REPLAY },
        settings: [
            ...ENDPOINT,
            ...GUIDANCE,
            ...GATE_ONLY,
            ...['base', 'goal', 'goalFile', 'threshold', 'reviewModel', 'exclude'],
            ...['maxTokens', 'maxCost', 'githubToken', 'dryRun'],
        ],
        examples: ['gate --base main', 'gate --base origin/main --threshold 8 --json'],
    },
    context: {
        operands: 'GOAL [PATH...]',
        summary: 'Show what the model would be sent',
        about: 'Ranks the files for a goal, and shows which would be sent and their size. It calls no model and needs no key.',
        flags: { prompt: { about: 'Print the prompt itself, to paste into a chat. `apply` takes the reply.' } },
        settings: [...GUIDANCE, 'goal', 'goalFile', 'paths', 'exclude', 'protectedPaths'],
        examples: ['context "Retry failed uploads"', 'context "Retry failed uploads" src --prompt > prompt.txt'],
    },
};
const COMMAND_NAMES = Object.keys(COMMANDS);

;// CONCATENATED MODULE: ./src/cli/arguments.ts






const INPUTS = new Map(settings_table/* SETTING_NAMES */.OI.map(name => [(0,settings_table/* dashed */.Gg)(name), name]));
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
            throw new errors/* Fault */.vC(`${flag} takes no value.`);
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
        throw new errors/* Fault */.vC(`${flag} needs a value.`);
    rest.shift();
    store(invocation, name, next);
}
function isSwitch(name) {
    const input = INPUTS.get(name);
    return input ? settings_table/* SETTINGS */.yy[input].kind === 'boolean' : OWN_FLAGS.has(name) && !OWN_FLAGS.get(name)?.value;
}
function store({ inputs, flags }, name, value) {
    const input = INPUTS.get(name);
    if (input) {
        const earlier = ADDS_UP.includes(settings_table/* SETTINGS */.yy[input].kind) ? inputs[input] : undefined;
        inputs[input] = earlier === undefined ? value : `${earlier}\n${value}`;
        return;
    }
    const read = isSwitch(name) ? (0,typed_values/* readBoolean */.Vf)(value.trim()) : value;
    if (read === undefined)
        throw new errors/* Fault */.vC(`--${name} must be true or false.`);
    flags[name] = read;
}
function unknownFlag(flag) {
    const names = [...INPUTS.keys(), ...OWN_FLAGS.keys()];
    const meant = (0,did_you_mean/* closest */.k)(flag, [...names, ...names.filter(isSwitch).map(name => `no-${name}`)]);
    const next = meant ? `Did you mean --${meant}?` : 'See reflectdiff --help.';
    return new errors/* Fault */.vC(`${(0,core_text/* shorten */.ml)(flag, 30)} is not a flag. ${next}`);
}
function commandNamed(word) {
    const command = COMMAND_NAMES.find(name => name === word);
    if (command)
        return command;
    if (/\s/.test(word))
        throw new errors/* Fault */.vC('A command comes before the goal, as in: reflectdiff run "Fix the bug".');
    const meant = (0,did_you_mean/* closest */.k)(word, COMMAND_NAMES);
    const next = meant ? `Did you mean ${meant}?` : `The commands are ${COMMAND_NAMES.join(', ')}.`;
    throw new errors/* Fault */.vC(`${(0,core_text/* shorten */.ml)(word, 30)} is not a command. ${next}`);
}
/** Ignoring `run --check` would write the files that its user meant to keep. */
function checkFlagsBelong({ command, flags }) {
    if (!command)
        return;
    const stray = Object.keys(flags).find(name => !(name in COMMON_FLAGS) && !(name in COMMANDS[command].flags));
    if (stray === undefined)
        return;
    const owners = COMMAND_NAMES.filter(name => stray in COMMANDS[name].flags).join(' and ');
    const next = stray === 'check' ? 'Did you mean --dry-run?' : `See reflectdiff ${command} --help.`;
    throw new errors/* Fault */.vC(`--${stray} is a flag of ${owners}, not of ${command}. ${next}`);
}

;// CONCATENATED MODULE: ./src/cli/help.ts


const WIDTH = 80;
const COLUMN = 31;
const EXIT_CODES = 'Exit codes: 0 for changed, no-change, skipped or passed; 1 for rejected, validation-failed or blocked; 2 for an error.';
const PLACEHOLDERS = {
    text: 'TEXT',
    name: 'NAME',
    path: 'PATH',
    secret: 'KEY',
    url: 'URL',
    mode: 'MODE',
    boolean: '',
    score: 'SCORE',
    'score-or-off': 'SCORE',
    count: 'N',
    'count-or-zero': 'N',
    dollars: 'USD',
    duration: 'TIME',
    json: 'JSON',
    price: 'IN/OUT',
    list: 'LIST',
    globs: 'GLOBS',
    'globs-or-none': 'GLOBS',
    accounts: 'LIST',
    variables: 'NAMES',
    command: 'COMMAND',
    commands: 'COMMAND',
    branch: 'NAME',
    ref: 'REF',
};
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
        wrap(EXIT_CODES),
    ];
}
function commandHelp(name) {
    const command = COMMANDS[name];
    const groups = Object.entries(settings_table/* SETTING_GROUPS */.yU).map(([title, settings]) => {
        const used = Object.entries(settings).filter(([key]) => command.settings.some(other => other === key));
        return section(title, used.map(settingRow));
    });
    return [
        `Usage: reflectdiff ${name} ${command.operands} [FLAGS]`,
        wrap(command.about),
        examples(command.examples),
        section('Flags', flagRows({ ...command.flags, ...COMMON_FLAGS })),
        ...groups,
        wrap('Repeat a flag to add to a list or to the validate commands. A file named - is standard input.'),
        wrap(EXIT_CODES),
    ];
}
function settingRow([name, setting]) {
    const flag = `--${setting.default === 'true' ? '[no-]' : ''}${(0,settings_table/* dashed */.Gg)(name)} ${PLACEHOLDERS[setting.kind]}`;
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
    const warned = new Set();
    /** The width of a line of progress that the next write replaces. */
    let passing = 0;
    let failure;
    stderr.on('error', () => { });
    stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            failure ??= error;
    });
    function write(stream, data) {
        if (passing > 0)
            stderr.write(`\r${' '.repeat(passing)}\r`);
        passing = 0;
        stream.write(data);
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
            else if (stderr.isTTY && event.type !== 'streaming') {
                tell(text);
            }
            else if (stderr.isTTY) {
                write(stderr, text);
                passing = text.length;
            }
        },
        async writeError() {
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

;// CONCATENATED MODULE: ./src/cli/main.ts







/** Each gives the exit code. They load on demand, which keeps `--help` quick. */
const RUNNERS = {
    run: async (job) => (await Promise.all(/* import() */[__webpack_require__.e(642), __webpack_require__.e(401)]).then(__webpack_require__.bind(__webpack_require__, 4401))).runCommand(job),
    gate: async (job) => (await Promise.all(/* import() */[__webpack_require__.e(642), __webpack_require__.e(401)]).then(__webpack_require__.bind(__webpack_require__, 4401))).gateCommand(job),
    apply: async (job) => (await Promise.all(/* import() */[__webpack_require__.e(551), __webpack_require__.e(759), __webpack_require__.e(724), __webpack_require__.e(459), __webpack_require__.e(59), __webpack_require__.e(815), __webpack_require__.e(909), __webpack_require__.e(984)]).then(__webpack_require__.bind(__webpack_require__, 4984))).applyCommand(job),
    context: async (job) => (await Promise.all(/* import() */[__webpack_require__.e(551), __webpack_require__.e(759), __webpack_require__.e(724), __webpack_require__.e(459), __webpack_require__.e(59), __webpack_require__.e(343), __webpack_require__.e(242)]).then(__webpack_require__.bind(__webpack_require__, 7242))).contextCommand(job),
};
async function main(args, version) {
    const terminal = openTerminal();
    const code = await dispatch(args, version, terminal).catch((error) => {
        const reason = (0,errors/* messageOf */.bD)(error);
        if (wantsJson(args))
            terminal.printJson((0,outputs/* outputsOf */.Yz)((0,report/* createReport */.L)({ status: 'error', reason })));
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
        throw new errors/* Fault */.vC('Name a command: run, apply, gate or context.');
    }
    return (0,supervise/* supervise */.z)(signal => RUNNERS[command]({ ...invocation, signal, terminal }));
}


/***/ })

};
