export const id = 2753;
export const ids = [2753];
export const modules = {

/***/ 2753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openShell: () => (/* binding */ openShell)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/shell/environment.ts
var environment = __webpack_require__(1071);
// EXTERNAL MODULE: ./src/shell/obstacles.ts
var obstacles = __webpack_require__(3952);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
;// CONCATENATED MODULE: ./src/shell/process-group.ts




/** How long a command may take to end once it was asked to. */
const GRACE = 2_000;
/** How long to wait for output from what a finished command left running. */
const LINGER = 300;
const LONGEST_COMPLAINT = 2_000;
const WINDOWS = process.platform === 'win32';
// The watchdog waits on a pipe that only we hold, so the group ends even if we are killed outright.
const WATCHDOG = `( (trap '' TERM; read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec 3<&-`;
// Both streams share one pipe, which keeps their order.
const LAUNCH = 'exec 2>&1; if command -v bash >/dev/null; then exec bash "$@"; else exec /bin/sh "$@"; fi';
/** Runs a script in a process group of its own. Nothing in that group outlives the call. */
async function runInGroup(run) {
    const { script, args, strict, directory, env, timeout, signal, wrapper, onOutput } = run;
    const launcher = WINDOWS ? LAUNCH : `${WATCHDOG}; ${LAUNCH}`;
    // The watchdog stays outside the wrapper, and nothing is looked up on the PATH until we are inside it.
    const start = wrapper ? [`${WATCHDOG}; exec "$@"`, 'sh', ...wrapper, '/bin/sh', '-c', LAUNCH] : [launcher];
    const shellArguments = [...(strict ? ['-e', '-o', 'pipefail'] : []), '-c', script, 'sh', ...args];
    const child = (0,external_node_child_process_.spawn)(WINDOWS ? 'bash' : '/bin/sh', ['-c', ...start, 'sh', ...shellArguments], {
        cwd: directory,
        env,
        detached: !WINDOWS,
        stdio: ['ignore', 'pipe', wrapper ? 'pipe' : 'ignore', 'pipe'],
    });
    await (0,external_node_events_.once)(child, 'spawn').catch((error) => {
        throw new errors/* UserError */.yo(`A shell could not be started in ${directory}: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const pid = child.pid;
    const exited = (0,external_node_events_.once)(child, 'exit');
    let complaint = '';
    child.stderr?.on('data', (chunk) => (complaint = (complaint + chunk.toString()).slice(0, LONGEST_COMPLAINT)));
    const streams = [child.stdout?.on('data', onOutput), child.stderr];
    const drained = Promise.all(streams.map(stream => stream && new Promise(resolve => stream.on('close', resolve))));
    try {
        const finished = await within(timeout, exited, signal);
        const timedOut = !finished && !signal?.aborted;
        if (!finished)
            killGroup(pid, 'SIGTERM');
        await within(finished ? LINGER : GRACE, Promise.all([exited, drained]));
        killGroup(pid, 'SIGKILL');
        // A process that left the group may hold the pipe for ever.
        await within(LINGER, Promise.all([exited, drained]));
        return {
            exitCode: finished ? child.exitCode : null,
            killedBy: finished ? child.signalCode : null,
            timedOut,
            complaint,
        };
    }
    finally {
        for (const stream of child.stdio)
            stream?.destroy();
    }
}
/** Whether the work ended before the time ran out or the signal fired. */
function within(milliseconds, work, signal) {
    return new Promise(resolve => {
        const settle = (done) => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', giveUp);
            resolve(done);
        };
        // Timers run before I/O. After a stall, what arrived in time must still be seen first.
        const giveUp = () => void setImmediate(settle, false);
        const timer = setTimeout(giveUp, Math.min(milliseconds, settings_settings/* LONGEST_TIMER */.Z$));
        signal?.addEventListener('abort', giveUp);
        if (signal?.aborted)
            giveUp();
        work.then(() => settle(true), giveUp);
    });
}
function killGroup(pid, signal) {
    try {
        if (!WINDOWS)
            process.kill(-pid, signal);
        // Only while the shell lives does its id name its tree, and nothing else.
        else if (signal === 'SIGTERM')
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
    }
    catch {
        // The group has ended already.
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/shell/lasting.ts
var shell_lasting = __webpack_require__(3922);
// EXTERNAL MODULE: ./src/shell/layers.ts
var shell_layers = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/shell/mounts.ts + 1 modules
var mounts = __webpack_require__(5903);
// EXTERNAL MODULE: ./src/shell/places.ts
var places = __webpack_require__(5872);
;// CONCATENATED MODULE: ./src/shell/sandbox.ts










const ISOLATION = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--cap-drop', 'ALL'];
/** uv warns when it cannot make hard links, and none can cross from a cache's mount to the working tree's. */
const INSIDE = { UV_LINK_MODE: 'copy' };
/** Bubblewrap reports an end by a signal as an exit with 128 plus its number. */
const FATAL_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGSEGV', 'SIGABRT', 'SIGBUS'];
/** Chooses bubblewrap and the writable folders before any command can have a say, and tries the confinement once. */
async function openSandbox({ env, allow, signal, ...repository }) {
    if (process.platform !== 'linux')
        throw new obstacles/* NoSandbox */.Bw('Commands run in a sandbox, which works only on Linux. Use:\n  runs-on: ubuntu-latest');
    const root = (0,places/* real */.x)(repository.root);
    const { gitDir } = repository;
    const gitDirs = [...new Set([gitDir, (0,external_node_path_.resolve)(gitDir, (0,places/* textOf */.b6)((0,external_node_path_.join)(gitDir, 'commondir')).trim())].map(places/* real */.x))];
    const surroundings = { env, allow, root, gitDirs, home: (0,places/* real */.x)((0,external_node_path_.resolve)(env.HOME || (0,external_node_os_.homedir)())) };
    const lasting = (0,shell_lasting/* findLasting */.g)(surroundings);
    const bubblewrap = findBubblewrap(env.PATH ?? '/usr/bin', lasting.folders);
    const { scratch, remove } = (0,shell_layers/* makeScratch */.lP)([(0,places/* real */.x)('/dev/shm'), (0,places/* real */.x)((0,external_node_os_.tmpdir)())]);
    const view = (0,mounts/* createView */.O)(surroundings, lasting, scratch);
    const run = async (script, { network, modelRun }) => {
        // The loader would obey these before the confinement begins, so they are set only inside it.
        const variables = Object.entries(script.env);
        const forLoader = variables.filter(([name]) => /^(LD_|GCONV_PATH$)/.test(name));
        const outside = Object.fromEntries(variables.filter(entry => !forLoader.includes(entry)));
        const own = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(modelRun ? (0,external_node_path_.dirname)(modelRun.folder) : scratch, 'command-'));
        const wrapper = [
            ...startOf(bubblewrap, view.mounts(own, modelRun), own),
            ...(network ? [] : ['--unshare-net']),
            ...[...forLoader, ...Object.entries(INSIDE)].flatMap(pair => ['--setenv', ...pair]),
            ...['--chdir', (0,places/* real */.x)(script.directory), '--'],
        ];
        const ending = await runInGroup({ ...script, directory: root, env: outside, wrapper });
        if (ending.complaint && ending.exitCode !== 0)
            throw (0,obstacles/* notStarted */.DY)(ending.complaint);
        const killedBy = FATAL_SIGNALS.find(name => ending.exitCode === 128 + external_node_os_.constants.signals[name]);
        return killedBy ? { ...ending, exitCode: null, killedBy } : ending;
    };
    try {
        const probe = { script: 'test -w .', args: [], directory: root, env: {}, timeout: 60_000, signal, onOutput() { } };
        const { exitCode } = await run(probe, { network: false });
        signal?.throwIfAborted();
        if (exitCode === 1)
            throw new obstacles/* NoSandbox */.Bw(`A confined command cannot write to ${root}. Even root must own the files there. Run:\n  chown -R "$(id -u)" .`);
        if (exitCode !== 0)
            throw (0,obstacles/* notStarted */.DY)(`a trial command ended with ${exitCode ?? 'no exit code'}.`);
    }
    catch (error) {
        remove();
        throw error;
    }
    return { run, scratch, forgetGit: view.forgetGit, close: remove };
}
/** The command line that starts bubblewrap with these mounts. */
function startOf({ program, makesOverlays }, mounts, own) {
    const overlays = [];
    // A folder sorts before what is in it, so the more exact rule wins.
    const mounted = [...mounts.keys()].sort().flatMap(path => {
        const mount = mounts.get(path);
        if (!('upper' in mount))
            return [...mount, path];
        const work = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(own, 'work-'));
        overlays.push({ ...mount, work });
        return makesOverlays ? (0,shell_layers/* overlayArguments */.bx)(path, mount, work) : ['--bind', (0,external_node_path_.join)(work, 'merged'), path];
    });
    const user = ['--uid', String(process.getuid()), '--gid', String(process.getgid())];
    const machine = ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'];
    return [...(makesOverlays ? [] : (0,shell_layers/* mountFirst */.CU)(overlays)), program, ...ISOLATION, ...user, ...machine, ...mounted];
}
/** The first on the PATH that no confined command, of this run or an earlier one, could have put there. */
function findBubblewrap(path, writable) {
    const found = path
        .split(':')
        .filter(external_node_path_.isAbsolute)
        .map(folder => (0,external_node_path_.join)(folder, 'bwrap'))
        .filter(external_node_fs_.existsSync)
        .find(file => !(0,places/* upFrom */.c9)(file).some(step => writable.some(folder => (0,places/* isWithin */.UO)((0,places/* real */.x)(step), folder))));
    if (!found) {
        throw new obstacles/* NoSandbox */.Bw('Commands run in a sandbox, which needs bubblewrap, and bwrap is not on the PATH. Run this first:\n' +
            '  sudo apt-get update && sudo apt-get install -y bubblewrap\n' +
            `On Ubuntu 24.04, also run:\n  sudo sysctl -w ${obstacles/* APPARMOR */.lX}=0`, 'install');
    }
    const { stdout } = (0,external_node_child_process_.spawnSync)(found, ['--help'], { env: {}, encoding: 'utf8' });
    return { program: (0,places/* real */.x)(found), makesOverlays: /--overlay-src/.test(stdout) };
}

;// CONCATENATED MODULE: ./src/shell/hosted-runner.ts



const APT = 'sudo -n apt-get --quiet --option DPkg::Lock::Timeout=120';
const REMEDIES = {
    // A broken source of some other package fails the update, and need not stop the installation.
    install: `${APT} update; ${APT} install --yes bubblewrap`,
    'allow-namespaces': `sudo -n sysctl -w ${obstacles/* APPARMOR */.lX}=0`,
};
const TIMEOUT = 5 * 60_000;
/** Opens the sandbox. As the Action on a hosted runner, it first does what that takes, each step only if it is needed. */
async function provideSandbox(options, { env, notify }) {
    const isAction = Object.keys(options.env).some(name => name.startsWith('INPUT_'));
    const untried = new Set(isAction && options.env.RUNNER_ENVIRONMENT === 'github-hosted' ? Object.keys(REMEDIES) : []);
    for (;;) {
        try {
            return await openSandbox(options);
        }
        catch (error) {
            if (!(error instanceof obstacles/* NoSandbox */.Bw) || !error.remedy || !untried.delete(error.remedy))
                throw error;
            const script = REMEDIES[error.remedy];
            notify({ type: 'step', step: 'sandbox', message: `Setting up the sandbox: ${script}` });
            let output = '';
            const onOutput = (chunk) => void (output = (output + chunk.toString()).slice(-500));
            const { signal } = options;
            const { exitCode } = await runInGroup({
                script,
                args: [],
                directory: '/',
                env,
                timeout: TIMEOUT,
                signal,
                onOutput,
            });
            if (exitCode !== 0)
                notify({ type: 'warning', message: `The sandbox's set-up failed: ${output.trim()}` });
        }
    }
}

// EXTERNAL MODULE: ./src/core/ports.ts
var ports = __webpack_require__(4119);
// EXTERNAL MODULE: ./src/policy/guard.ts
var policy_guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/shell/model-run.ts
var model_run = __webpack_require__(1879);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/shell/output.ts



const HEAD = 8_000;
const NOTABLE = 8_000;
const TAIL = 24_000;
const AROUND_FAILURE = 200;
/* eslint-disable no-control-regex -- these remove terminal codes */
const TERMINAL_CODE = /\x1b\[[0-?]{0,64}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\([A-Z]/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/g;
/* eslint-enable no-control-regex */
const FAILURE = /FAIL|ERROR|[Ee]rror(?:\[\w+\]| \w+\d)?:|Exception\b|Traceback|panic(?::|ked)|not ok |[✕✖✗●]/g;
/** Collects any amount of output in a fixed amount of memory. The first `headLength` characters are kept whole. */
function collectOutput({ mask, secrets }, headLength = HEAD) {
    const decoder = new external_node_string_decoder_.StringDecoder();
    // Text is masked before it is cut. This much waits for the next chunk, in case a secret or a code spans the two.
    const held = Math.max(2_100, ...secrets.map(secret => 3 * Buffer.byteLength(secret)));
    const notable = new Set();
    let pending = '';
    let head;
    let tail = '';
    let omitted = 0;
    let room = NOTABLE;
    function leaveOut(text) {
        omitted += text.length;
        for (FAILURE.lastIndex = 0; room > 0;) {
            const at = FAILURE.exec(text)?.index;
            if (at === undefined)
                return;
            const before = text
                .slice(Math.max(0, at - AROUND_FAILURE), at)
                .split('\n')
                .at(-1) ?? '';
            const rest = text.slice(at, at + AROUND_FAILURE).split('\n', 1)[0] ?? '';
            FAILURE.lastIndex = at + rest.length;
            if (notable.has(before + rest))
                continue;
            // Copied, because a slice keeps the whole chunk that it was cut from in memory.
            notable.add(Buffer.from(before + rest).toString());
            room -= before.length + rest.length + 1;
        }
    }
    function flush(keep) {
        // Whole lines are masked where there are any, since the start of a token would pass for all of it.
        const lineStart = pending.lastIndexOf('\n', pending.length - keep) + 1;
        const whole = keep > 0 && lineStart > 0 ? lineStart : pending.length;
        const text = mask(pending.slice(0, whole).replace(TERMINAL_CODE, ''));
        const end = whole < pending.length ? text.length : Math.max(0, text.length - keep);
        pending = text.slice(end) + pending.slice(whole);
        tail += text.slice(0, end);
        if (head === undefined) {
            if (tail.length <= headLength)
                return;
            const cut = cutNear(tail, headLength);
            [head, tail] = [tail.slice(0, cut), tail.slice(cut)];
        }
        if (tail.length <= TAIL)
            return;
        const cut = cutNear(tail, tail.length - TAIL);
        leaveOut(tail.slice(0, cut));
        tail = tail.slice(cut);
    }
    return {
        add(chunk) {
            pending += decoder.write(chunk);
            if (pending.length > held + TAIL)
                flush(held);
        },
        finish() {
            pending += decoder.end();
            flush(0);
            const between = notable.size > 0 ? `, but for these lines:]\n${[...notable].join('\n')}\n[…` : '';
            const gap = omitted > 0 ? `\n[… ${omitted} characters left out${between}]\n` : '';
            return mask(tidy((head ?? '') + gap + tail));
        },
    };
}
/** The end of the line at this place if that is near, so that the guard sees whole lines. No mask is cut in two. */
function cutNear(text, at) {
    const lineEnd = text.indexOf('\n', at) + 1;
    if (lineEnd > 0 && lineEnd - at < 1_000)
        return lineEnd;
    const from = Math.max(0, at - 50);
    const crossed = [...text.slice(from, at + 50).matchAll(policy_guard/* MASK */.v5)].find(({ index, 0: found }) => from + index + found.length > at);
    return Math.min(at, from + (crossed?.index ?? Infinity));
}
function tidy(text) {
    return (text
        .replace(/\r+\n?/g, '\n')
        .replace(CONTROL, '')
        .replace(/\p{Surrogate}/gu, '')
        // The two forms in which a line of a log is an order to the runner.
        .replace(/^([^\S\n]*\x85*)::/gm, '$1: :')
        .replaceAll('##[', '## ['));
}
/** In bytes. The lines before the last are masked with it, since they may show that it belongs to a key or a hidden file. */
const KEPT = 8_000;
/** In milliseconds. Where masking is slow, it comes more rarely, so that it takes a twentieth of the time at most. */
const SHORTEST_PAUSE = 1_000;
/** Announces the last whole line that a running command has printed. An unfinished one may end in half a secret. */
function followLastLine(guard, maskOutput, notify) {
    let recent = Buffer.of();
    let pause = SHORTEST_PAUSE;
    let timer;
    function announce() {
        timer = undefined;
        const started = performance.now();
        const start = recent.length < KEPT ? 0 : recent.findIndex(isLineEnd) + 1;
        const output = collectOutput(guard);
        output.add(recent.subarray(start, recent.findLastIndex(isLineEnd) + 1));
        const line = maskOutput(output.finish()).trim().split('\n').at(-1);
        if (line)
            notify({ type: 'output', line: (0,core_text/* shorten */.ml)(line, 300) });
        pause = Math.max(SHORTEST_PAUSE, 20 * (performance.now() - started));
    }
    return {
        add(chunk) {
            recent = Buffer.concat([recent, chunk.subarray(-KEPT)]).subarray(-KEPT);
            // An error here can be ignored. It happens again, and is reported, when the whole output is masked.
            timer ??= setTimeout(() => void Promise.resolve()
                .then(announce)
                .catch(() => { }), pause);
        },
        stop: () => clearTimeout(timer),
    };
}
function isLineEnd(byte) {
    return byte === 0x0a || byte === 0x0d;
}

;// CONCATENATED MODULE: ./src/shell/placeholder.ts
// People quote the placeholder out of habit. `${files}` is the shell's own.
const FILES = /"\{files\}"|'\{files\}'|(?<!\$)\{files\}/g;
const NEEDS_NO_QUOTES = /^[\w./@+-]+$/;
const TOKEN = new RegExp(`${FILES.source}|\\$\\(|\\\\[^']|[^]`, 'g');
function wantsFiles(command) {
    return command.search(FILES) >= 0;
}
/** The command with `{files}` filled in, to be run with `names` as its arguments, or why that cannot be done. */
function fillFiles(command, names) {
    const odd = names.find(name => !NEEDS_NO_QUOTES.test(name));
    if (odd === undefined)
        return { script: command.replace(FILES, () => names.join(' ')) };
    // Any other name travels as an argument, so no shell reads it as code. A second shell would not get the arguments.
    if (!isReadTwice(command))
        return { script: command.replace(FILES, () => '"$@"') };
    return {
        refusal: `Not run: ${JSON.stringify(odd)} cannot be passed where {files} is inside quoted text, a here-document or eval. Give {files} as a word of its own, as in: sh -c 'formatter "$@"' sh {files}`,
    };
}
/** Whether a placeholder is part of a longer text, which is most likely the script of another shell. */
function isReadTwice(command) {
    if (/\beval\s[^;&|\n]*\{files\}|<<[^<][^]*\{files\}/.test(command))
        return true;
    const open = [];
    for (const [token] of command.matchAll(TOKEN)) {
        const inner = open.at(-1);
        const quoted = inner === "'" || inner === '"';
        if (wantsFiles(token) && quoted)
            return true;
        if (token === inner)
            open.pop();
        else if (token === '$(' && inner !== "'")
            open.push(')');
        else if (/^["']$/.test(token) && !quoted)
            open.push(token);
    }
    return false;
}

;// CONCATENATED MODULE: ./src/shell/shell.ts










/** What a shell exits with when it cannot start a program. */
const CANNOT_START = 126;
/** In characters: room for some tens of thousands of a linter's findings. */
const WHOLE_OUTPUT = 8_000_000;
/** A model often prints a file, so more of its output's start is kept. */
const MODEL_OUTPUT = 48_000;
const MODEL_TIMEOUT = 2 * 60_000;
/** Each result is also announced as a `command` event. A cancelled command throws the signal's reason. */
function createShell(options) {
    const { directory, prefix, timeout, sandbox, offline, signal, notify } = options;
    const { guard = (0,policy_guard.guardFor)({}, options.env), maskOutput = (output) => output } = options;
    const { env, withheld } = (0,environment/* scrubEnvironment */.O)(options.env, options.allow, guard.secrets);
    const unmentioned = new Set(withheld);
    function runScript(run, network = false) {
        // Git then names the command as the author of each move of a branch, which tells it from a person's commit.
        const script = { ...run, directory, env: { ...env, GIT_REFLOG_ACTION: ports/* COMMAND_ACTION */.l }, timeout, signal };
        return sandbox ? sandbox.run(script, { network: network || !offline }) : runInGroup(script);
    }
    async function execute(command, files, { network, lenient, onWholeOutput }, lastLine) {
        const takesFiles = files !== undefined && wantsFiles(command);
        const args = takesFiles ? files.map(fromDirectory).filter(path => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, path))) : [];
        // Given no file, many formatters take every file.
        if (takesFiles && args.length === 0)
            return { exitCode: 0, timedOut: false, output: 'Not run: no file to pass.' };
        const filled = takesFiles ? fillFiles(command, args) : { script: command };
        if ('refusal' in filled)
            return { exitCode: CANNOT_START, timedOut: false, output: filled.refusal };
        const output = collectOutput(guard);
        const whole = onWholeOutput && collectOutput(guard, WHOLE_OUTPUT);
        const onOutput = (chunk) => [output, whole, lastLine].forEach(collector => collector?.add(chunk));
        const ending = await runScript({ ...filled, args, strict: !lenient, onOutput }, network);
        if (whole)
            onWholeOutput(maskOutput(whole.finish(), command));
        if (ending.killedBy)
            output.add(Buffer.from(`\nEnded by ${ending.killedBy}.\n`));
        return { exitCode: ending.exitCode, timedOut: ending.timedOut, output: maskOutput(output.finish(), command) };
    }
    function fromDirectory(path) {
        return external_node_path_.posix.relative(`/${prefix}`, `/${path}`).replace(/^[-@+]/, './$&');
    }
    function explainMissingVariables({ command, output }) {
        const words = new Set(`${command} ${output}`.split(/\W+/));
        const names = [...unmentioned].filter(name => words.has(name) && unmentioned.delete(name));
        if (names.length === 0)
            return;
        const message = `A command that failed mentions ${names.join(', ')}, which it was not given. If it is needed, name it in validate-env.`;
        notify({ type: 'warning', message });
    }
    async function announced(command, work) {
        signal?.throwIfAborted();
        const started = performance.now();
        const lastLine = followLastLine(guard, text => maskOutput(text, command), notify);
        const ending = await work(lastLine).finally(lastLine.stop);
        signal?.throwIfAborted();
        const result = { command: guard.mask(command), ...ending, seconds: Math.round(performance.now() - started) / 1000 };
        notify({ type: 'command', result });
        return result;
    }
    return {
        async run(command, files, commandOptions = {}) {
            const result = await announced(command, lastLine => execute(command, files, commandOptions, lastLine));
            if (result.exitCode !== 0)
                explainMissingVariables(result);
            return result;
        },
        modelRun: (command, modelRun, keepsFiles) => announced(command, async (lastLine) => {
            const output = collectOutput(guard, MODEL_OUTPUT);
            const onOutput = (chunk) => [output, lastLine].forEach(collector => collector.add(chunk));
            const script = { ...(0,model_run/* modelScript */.Ns)(command, { directory, prefix, env, keepsFiles }), signal, onOutput };
            const { exitCode, timedOut } = await sandbox.run({ ...script, timeout: Math.min(timeout, MODEL_TIMEOUT) }, { network: false, modelRun });
            return { exitCode, timedOut, output: maskOutput(output.finish(), command, { forModel: true }) };
        }),
        async inspect(script) {
            const chunks = [];
            const fromRoot = `${(0,model_run/* toRoot */.kJ)(prefix)} || exit; ${script}`;
            await runScript({ script: fromRoot, args: [], onOutput: chunk => chunks.push(chunk) });
            return Buffer.concat(chunks).toString();
        },
        obstacle: ({ output }) => sandbox && (0,obstacles/* obstacleIn */.$6)(output),
        forgetGit: () => sandbox?.forgetGit(),
    };
}

// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/shell.ts








/** The sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
async function openShell(session, repository, use = 'run') {
    const { root, prefix } = repository;
    const { settings, env, guard, signal, notify } = session;
    const { validateEnv: allow, validateTimeout: timeout } = settings;
    // The gate learns no committed secret, or a pull request could call its own code a password to keep it from the judge.
    const privateFiles = await (use === 'gate' ? session.privateFiles(repository) : (0,run_session/* guardCheckout */.ud)(session, repository));
    const { maskOutput } = privateFiles;
    const isNeeded = use !== 'gate' && (0,settings_settings/* hasCommands */.$H)(settings);
    const forModels = use === 'gate' || (settings.modelCommands ?? true);
    // An error here can be ignored. It happens again, and is reported, when the first output is masked.
    if (isNeeded)
        privateFiles.readAhead().catch(() => { });
    const sandbox = settings.sandbox !== 'off' && (isNeeded || forModels) ? await sandboxFor(session, repository, isNeeded) : undefined;
    if (sandbox)
        session.onEnd(sandbox.close);
    if (forModels && settings.modelCommands && !sandbox)
        notify({ type: 'warning', message: 'model-commands has no effect without the sandbox.' });
    const offline = settings.sandbox === 'offline';
    const directory = (0,external_node_path_.resolve)(root, prefix);
    const shell = createShell({
        directory,
        prefix,
        env,
        allow,
        timeout,
        sandbox,
        offline,
        guard,
        maskOutput,
        signal,
        notify,
    });
    return { ...shell, scratch: forModels ? sandbox?.scratch : undefined };
}
/**
 * If the sandbox cannot be had, a run with the user's commands stops. Any other run goes on, and its models run no
 * commands.
 */
async function sandboxFor(session, { root, gitDir }, isNeeded) {
    const { settings, env, guard, signal, notify } = session;
    const options = { root, gitDir, env, allow: settings.validateEnv, signal };
    try {
        // We install bubblewrap on a runner only if the user asked for commands.
        if (!isNeeded && !settings.modelCommands)
            return await openSandbox(options);
        return await provideSandbox(options, { env: (0,environment/* scrubEnvironment */.O)(env, [], guard.secrets).env, notify });
    }
    catch (error) {
        if (isNeeded || !(error instanceof obstacles/* NoSandbox */.Bw))
            throw error;
        notify({
            type: 'step',
            step: 'sandbox',
            message: `The models cannot run commands. ${error.message.split('\n')[0]}`,
        });
        return undefined;
    }
}


/***/ })

};
