export const id = 2799;
export const ids = [2799,435];
export const modules = {

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf),
/* harmony export */   x: () => (/* binding */ priceOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6-sol', { input: 2, output: 10, cached: 0.2, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function priceOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, modelPrice) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * modelPrice.input +
        cached * (modelPrice.cached ?? modelPrice.input) +
        cacheWrites * (modelPrice.cacheWrite ?? modelPrice.input);
    const writing = output * modelPrice.output;
    return (input > (modelPrice.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}


/***/ }),

/***/ 2799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
// EXTERNAL MODULE: ./src/repo/listing.ts
var repo_listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/setup/fill.ts
// Edits an example workflow as a YAML document, so that its comments stay and whatever is put into it stays text.

const EXAMPLE_ACTION = 'OWNER/reflectdiff@v1';
const APP_TOKEN = 'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1';
const isPinned = (action) => /@[\da-f]{40}\b|^\.\//.test(action);
function scalar(value) {
    if (typeof value !== 'string')
        return new dist/* Scalar */.X5(`\${{ ${value.expression} }}`);
    // A runner evaluates `${{` wherever it stands, even inside quotes.
    const inert = value.replaceAll('${{', () => "${{ '${{' }}");
    if (inert !== value)
        return Object.assign(new dist/* Scalar */.X5(inert), { type: dist/* Scalar */.X5.QUOTE_DOUBLE, comment: ' zizmor: ignore[obfuscation]' });
    if (/^([1-9]\d{0,8}|true|false)$/.test(value))
        return new dist/* Scalar */.X5(JSON.parse(value));
    return new dist/* Scalar */.X5(value.includes('\n') ? `${value}\n` : value);
}
function secretScalar(name) {
    return Object.assign(scalar({ expression: `secrets.${name}` }), { comment: ' zizmor: ignore[secrets-outside-env]' });
}
/** What follows `uses:`. zizmor wants a commit there, which only the user can name. */
function actionScalar(action) {
    const [name, version] = action.split(' #');
    return Object.assign(new dist/* Scalar */.X5(name), { comment: isPinned(action) ? version : ' zizmor: ignore[unpinned-uses]' });
}
/** Replaces an input, and drops the comment above it, which was about the example's value. */
function setInput(inputs, name, value) {
    const pair = inputs.items.find(({ key }) => String(key) === name);
    if ((0,dist/* isScalar */.jn)(pair?.key))
        pair.key.commentBefore = undefined;
    if (value === undefined)
        inputs.delete(name);
    else
        inputs.set(name, scalar(value));
}
/** Puts steps in place of those that set up the example's own project. A job without those is left alone. */
function replaceSetup(document, steps, setup) {
    const at = steps.items.findIndex(step => (0,dist/* isMap */.jh)(step) && step.get('run') === 'npm ci');
    const nodes = setup.map(step => 'run' in step
        ? { run: scalar(step.run), 'working-directory': step.folder ? scalar(step.folder.slice(0, -1)) : undefined }
        : {
            uses: actionScalar(step.uses),
            with: Object.keys(step.with).length > 0
                ? Object.fromEntries(Object.entries(step.with).map(([name, text]) => [name, scalar(text)]))
                : undefined,
        });
    if (at > 0)
        steps.items.splice(at - 1, 2, ...nodes.map(node => document.createNode(node)));
    return at > 0;
}

;// CONCATENATED MODULE: ./src/setup/choices.ts
// Reads what the user chose for the workflows on the command line.




/** These describe one run, and would be wrong in a workflow that serves many. */
const FOR_ONE_RUN = ['goal', 'goalFile', 'mode', 'issue', 'pullRequest', 'proposal', 'branch', 'images'];
/** Secrets, and the inputs that init itself acts on. */
const NOT_WRITTEN = ['apiKey', 'githubToken', 'dryRun', 'base'];
function refuseInputsOfOneRun(inputs) {
    const stray = FOR_ONE_RUN.find(name => inputs[name]?.trim());
    if (stray)
        throw new errors/* UserError */.yo(`init has no --${(0,table/* dashed */.Gg)(stray)}, since its workflows serve many runs. Leave it out.`);
}
/** `OWNER/NAME@REF`, from that or from the repository's web address. A folder of the repository is taken too. */
function readAction(typed) {
    const text = typed?.trim().replace(/^(git\+)?(https:\/\/)?github\.com\/|^git@github\.com:/, '');
    if (!text)
        return EXAMPLE_ACTION;
    if (/^\.\/[\w./-]*$/.test(text))
        return text;
    const [, name, ref = 'v1'] = /^((?:https?:\/\/[\w.:-]+\/)?\w[\w-]*(?:\/[\w.-]+?)+)(?:\.git)?\/?(?:@([\w./+-]+))?$/.exec(text) ?? [];
    if (!name)
        throw new errors/* UserError */.yo('--action must be the address of the Action, such as acme/reflectdiff@v1.');
    return `${name}@${ref}`;
}
/** The inputs to write, as they were typed, by their dashed names. */
function inputsToWrite(typed, session, { root, prefix }) {
    const { baseUrl, promptsDir, threshold, trigger } = session.settings;
    if (trigger && !/^[/@!]?\w[\w./-]*$/.test(trigger))
        throw new errors/* UserError */.yo('--trigger goes into the condition of a job, so it must be one plain word, such as /reflectdiff.');
    const values = {
        ...typed,
        baseUrl,
        trigger,
        threshold: typed.threshold && String(threshold),
        workingDirectory: typed.workingDirectory && prefix.slice(0, -1),
        promptsDir: promptsDir && (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(promptsDir)).replaceAll('\\', '/'),
    };
    const entries = Object.entries(values).filter(([name, value]) => value?.trim() && !NOT_WRITTEN.includes(name));
    return Object.fromEntries(entries.map(([name, value = '']) => {
        const holdsSecret = session.guard.mask(value) !== value;
        // Some endpoints take their key in the address.
        if (name === 'baseUrl' && (holdsSecret || /[?&](?!api-version=)/.test(value)))
            return ['base-url', { expression: 'secrets.OPENAI_BASE_URL' }];
        if (holdsSecret)
            throw new errors/* UserError */.yo(`--${(0,table/* dashed */.Gg)(name)} holds a secret, which must not go into a workflow. Take it out.`);
        return [(0,table/* dashed */.Gg)(name), value.trim()];
    }));
}
/** The branch that pull requests go to, and whether that is only a guess. */
async function findDefaultBranch({ git, branch }, base) {
    if (base)
        return { name: base.replace(/^(refs\/heads|origin)\//, ''), guessed: false };
    const usual = ['main', 'master', 'trunk'];
    const patterns = ['HEAD', ...usual].flatMap(name => [`refs/remotes/origin/${name}`, `refs/heads/${name}`]);
    const refs = await git.text(['for-each-ref', '--format=%(refname) %(symref)', ...patterns]);
    const named = /\/HEAD refs\/remotes\/origin\/(.+)/.exec(refs)?.[1];
    const present = usual.filter(name => refs.includes(`/${name} `));
    const name = named ?? present.find(one => one === branch) ?? present[0] ?? branch ?? 'main';
    return { name, guessed: !named && present.length !== 1 };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var smol_toml_dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/setup/toolchain.ts
// What is known of one project, and the helpers that each ecosystem's table is written with.

/** The value beside the first condition that holds. */
const firstOf = (...choices) => choices.find(([condition]) => condition)?.[1];
/** A step for each command that is given. */
const commandsIn = ({ prefix }, ...commands) => commands.flatMap(run => (run ? { run, folder: prefix } : []));
/** The version of a language that asdf or mise is told to use, under any of its `names`, such as `node|nodejs`. */
function pinned(folder, names) {
    const files = ['.tool-versions', 'mise.toml', '.mise.toml'];
    const text = files.map(file => folder.nearest(file)?.read(file)).join('\n');
    return new RegExp(`^(?:${names})[ \\t=]+["'[]*(?:[a-z]+-)?v?(\\d[\\d.]*)`, 'm').exec(text)?.[1];
}
/** A command that runs in a subfolder, which is empty or ends in a slash. */
const inFolder = (at, command) => at ? `(cd ${(0,core_text/* shellWord */.r7)(at.replace(/^-/, './-').slice(0, -1))} && ${command})` : command;

;// CONCATENATED MODULE: ./src/setup/node.ts


const SETUP_NODE = 'actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0';
const LOCKS = {
    pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
    yarn: ['yarn.lock'],
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
    bun: ['bun.lock', 'bun.lockb'],
};
const ALL_LOCKS = Object.values(LOCKS).flat();
/** The major version of pnpm that writes each version of the lock file. Later ones are read by pnpm 10. */
const PNPM_BY_LOCK = { 5: 7, 6: 8 };
const NO_TESTS = /no test specified|--watch(All)?(\s|$)|^(echo [^&;|]*|exit \d|true)$/i;
/** `frozen` installs from the lock file, and `loose` without one. `quiet` runs a script and prints nothing of its own. */
// prettier-ignore
const MANAGERS = {
    npm: { frozen: 'npm ci', loose: 'npm install --no-package-lock', lock: 'npm install', exec: 'npx', quiet: 'npm run % --silent', members: 'npm test --workspaces --if-present' },
    pnpm: { frozen: 'pnpm install --frozen-lockfile', loose: 'pnpm install --no-lockfile', lock: 'pnpm install --no-frozen-lockfile', exec: 'pnpm exec', quiet: 'pnpm --silent run %', members: 'pnpm --recursive test' },
    yarn: { frozen: 'yarn install --immutable', loose: 'yarn install --no-immutable', lock: 'yarn install --no-immutable', exec: 'yarn', quiet: 'yarn run %', members: 'yarn workspaces foreach --all run test' },
    // Its `workspaces run` fails at a member without the script.
    yarn1: { frozen: 'yarn install --frozen-lockfile', loose: 'yarn install --no-lockfile', lock: 'yarn install', exec: 'yarn --silent', quiet: 'yarn --silent run %', members: undefined },
};
const node = {
    manifests: ['package.json'],
    standsAlone: ALL_LOCKS,
    installs: /^((npm|pnpm|yarn|bun) (-\S+ )*(ci|i|install|clean-install)\b(?!-)(?=( -\S+)*$|.* (-[a-z]*g|--global)\b)|yarn( --\S+)*$|corepack |(npx|pnpm|pnpm exec|yarn) playwright install)/,
    checks: /^((npm (.* )?(test|t|run|run-script|exec)|npx|bunx|deno (test|lint|check)|node (.* )?--(test|run))( |$)|(pnpm|yarn|bun) (?!(.* )?(add|remove|i|install|up|update|upgrade|link|set|config|cache|store|dedupe|dlx|pack|why|info|list|ls|-v|--version)( |$)))/,
    read,
};
function read(folder, habits) {
    const top = folder.nearest(...ALL_LOCKS) ?? folder;
    const { name, manager, obtain, doubts } = managerIn(top);
    const hasLock = LOCKS[name].some(file => !file.includes('workspace') && top.has(file));
    const scripts = scriptsIn(folder);
    const text = (script) => String(scripts[script] ?? '').trim();
    const script = (names, unfit) => names.find(one => text(one) && !unfit.test(text(one))) ?? '';
    const declares = (tool) => [folder, top].some(one => ['dependencies', 'devDependencies'].some(list => one.value('package.json', `${list}.${tool}`)));
    const tool = (tool, command) => [declares(tool), `${manager.exec} ${command}`];
    const test = script(['test', 'test:ci', 'test:unit', 'tests'], NO_TESTS);
    const check = script(['lint', 'lint:js', 'eslint'], /--watch/);
    // What the linter can fix by itself needs no model.
    const lint = check && [text(check), `npm run ${check} --`].includes(text('lint:fix').replace(' --fix', '')) ? 'lint:fix' : check;
    // A script that formats everything with Prettier is slower than Prettier on the changed files, and no different.
    const format = script(['format', 'fmt', 'format:write', 'format:fix'], /^(?!.*(--write|-w\b|--fix)).*(--check|--list-different|prettier)|^prettier (--write \.|\. --write)$/);
    // A formatter may be installed only for a code generator, or only for its linter.
    const used = [
        habits,
        ...[folder, top].map(one => JSON.stringify(['scripts', 'lint-staged'].map(key => one.value('package.json', key)))),
    ].join();
    const hasPrettier = /prettier/.test(used) ||
        [folder, top].some(one => one.value('package.json', 'prettier') || one.paths.some(path => /^\.?prettier(rc|\.config)/.test(path)));
    return {
        name,
        setup: [
            { uses: SETUP_NODE, with: versionOf(folder) },
            ...commandsIn(top, obtain, hasLock ? manager.frozen : manager.loose),
        ],
        test: firstOf([test, test === 'test' ? `${name} test` : `${name} run ${test}`], [folder.has('pnpm-workspace.yaml'), manager.members], [folder.value('package.json', 'workspaces'), testMembers(folder, name, manager.members)], ...['vitest run', 'jest', 'mocha'].map(command => tool(command.replace(' run', ''), command))),
        format: firstOf([format, `${name} run ${format}`], [hasPrettier && declares('prettier'), `${manager.exec} prettier --write --ignore-unknown {files}`], [/biome (format|check|ci)/.test(used), `${manager.exec} biome format --write --no-errors-on-unmatched {files}`]),
        lock: hasLock ? manager.lock : undefined,
        lint: firstOf([lint, manager.quiet.replace('%', lint)], tool('eslint', 'eslint --fix .'), tool('@biomejs/biome', 'biome lint --write'), ...['oxlint', 'xo', 'standard'].map(linter => tool(linter, `${linter} --fix`))),
        doubts,
    };
}
const scriptsIn = (folder, path = 'package.json') => Object(folder.value(path, 'scripts'));
/** One command for the whole workspace, or one for each member with tests where that command would fail. */
function testMembers(folder, program, all) {
    const globs = [
        folder.value('package.json', 'workspaces.packages') ?? folder.value('package.json', 'workspaces'),
    ].flat();
    const manifests = globs.flatMap(glob => (typeof glob === 'string' ? `${glob.replace(/\/$/, '')}/package.json` : []));
    const isMember = picomatch_default()(manifests.filter(glob => glob[0] !== '!'), { ignore: manifests.flatMap(glob => /^!(.+)/.exec(glob)?.[1] ?? []) });
    const having = folder.paths.filter(path => isMember(path) && folder.value(path, 'scripts.test'));
    const tested = having.filter(path => !NO_TESTS.test(String(folder.value(path, 'scripts.test'))));
    if (all && tested.length > 0 && tested.length === having.length)
        return all;
    return tested.map(path => inFolder(path.replace(/[^/]*$/, ''), `${program} test`)).join('\n') || undefined;
}
function versionOf(folder) {
    const file = ['.nvmrc', '.node-version'].flatMap(name => folder.nearest(name)?.prefix.concat(name) ?? [])[0];
    const version = pinned(folder, 'node|nodejs');
    const range = String(folder.value('package.json', 'engines.node') ?? '');
    const allowsNewest = /^\s*(\*?|(.*\|\|)?\s*>=?\s*v?(1?\d|2[0-3])(\.[\dx]+)*)\s*$/.test(range);
    const isInManifest = !version && (folder.value('package.json', 'volta.node') || !allowsNewest);
    return file || isInManifest
        ? { 'node-version-file': file ?? `${folder.prefix}package.json` }
        : { 'node-version': version ?? '24' };
}
function managerIn(folder) {
    const [, named, major] = /^(\w+)@(\d+)/.exec(String(folder.value('package.json', 'packageManager'))) ?? [];
    const locked = Object.entries(LOCKS).flatMap(([name, files]) => (files.some(folder.has) ? name : []));
    const wanted = named ?? locked[0] ?? 'npm';
    const name = ['pnpm', 'yarn'].find(known => known === wanted) ?? 'npm';
    const isYarn1 = name === 'yarn' &&
        (named ? major === '1' : !folder.has('.yarnrc.yml') && !folder.read('yarn.lock').includes('__metadata:'));
    const pnpm = PNPM_BY_LOCK[/^lockfileVersion: \D?(\d+)/.exec(folder.read('pnpm-lock.yaml'))?.[1] ?? ''] ?? 10;
    const obtain = name === 'pnpm' && !named ? `npm install --global pnpm@${pnpm}` : name !== 'npm' && 'corepack enable';
    const doubts = [
        !named &&
            locked.length > 1 &&
            `There are lock files of ${locked.join(' and ')}, and ${wanted} was chosen. Set packageManager in package.json.`,
        !named &&
            name === 'yarn' &&
            !isYarn1 &&
            !folder.read('.yarnrc.yml').includes('yarnPath') &&
            'The version of Yarn is unknown. Set packageManager in package.json.',
        name !== wanted && `The project uses ${wanted}, which init does not know. Correct the commands that use npm.`,
    ];
    return { name, manager: MANAGERS[isYarn1 ? 'yarn1' : name], obtain, doubts };
}

;// CONCATENATED MODULE: ./src/setup/ci-commands.ts
// Takes a step of the project's CI apart into commands, and tells what each is for. Only what is recognised is copied.




const SETUP_ACTION = /^[\w.-]+\/(setup(-[\w-]+)?|[\w-]+-setup|install-[\w-]+|[\w-]*toolchain|mise-action|actions\/setup-[\w-]+)@[\w./-]+$/;
/** No later step depends on these. */
const HARMLESS = /^(echo|printf|ls|pwd|cat|env|which|set|git (config|status|log))( [^>|]*)?$|^\S+ (--?version|-v|version|env)$|^\S+\/(checkout|\S*cache\S*|harden-runner|upload-\S+|codecov\S+)@/;
/** What installs and what checks, beside the commands in each ecosystem's table. */
const INSTALLS = /^sudo apt(-get)? (-\S+ )*(update|install)\b|^(bundle|composer) install\b/;
const PREPARES = /^(make|just|task|(ba)?sh|\.?[\w.-]*\/)[\w ./-]*?\b(install|setup|bootstrap|deps)(\.sh)?$/;
const TASKS = /^(make|just|task|bundle exec|composer|(ba)?sh|\.?[\w.-]*\/\S+)( |$)/;
const LINTS = /lint|type|typing|style|format|fmt|prettier|biome|knip|clippy|mypy|pyright|ruff|flake8|black|isort|\b(tsc|ty|vet|docs?)\b/i;
const TESTS = /(?<!la)tests?(?![a-z])|\b(tox|nox|jest|mocha|ava|rspec|gotestsum)\b|mvn.* (verify|package|install)|gradlew? .*\b(build|check)\b/;
const BUILDS = /check|build|compile|\b(ci|verify|validate|coverage)\b/i;
/** A word, in a command or in what it runs, that sends something out or fetches a program. `--release` is not one. */
const SENDS = /(?<![\w-])((semantic-)?release|publish|deploy|upload|push|codecov|coveralls|pkg-pr-new|chromatic|vercel|netlify|wrangler|twine|gh|aws|curl|npx (-p|-y|--yes))(?![a-z/.])/;
/** Commands that need a browser or a service, or fail for reasons that are not in a change. */
const UNFIT = /(?<![a-z])(e2e|playwright|cypress|browser|docker|bench\w*|fuzz|audit|outdated|pre-commit|commitlint|changeset|sonar|watch|playground|storybook|website)(?![a-z])/;
const REWRITES = /[ :-](fix|write)(?![\w-])|^(?![^]*(check|diff|verify|-l\b)).* (format|fmt|black|isort)( \.| --all)?(\n|$)/;
const SKIPS_TESTS = /skipTests|test\.skip|--no-run|--notest|-x test/;
function commandsOf(step, top, ecosystems) {
    const { uses, run: script = '' } = step;
    const other = (run) => [{ run, folder: '', kind: 'other' }];
    if (uses) {
        if (SETUP_ACTION.test(uses) || HARMLESS.test(uses))
            return [];
        // Another repository's workflow cannot be read, but its inputs often name the scripts to run.
        const words = /\.ya?ml@/.test(uses)
            ? Object.values(step.with)
                .join(' ')
                .match(/[\w:-]+/g)
            : [];
        const scripts = words?.filter(word => Object.hasOwn(scriptsIn(top), word)) ?? [];
        const run = scripts.map(name => `${managerIn(top).name} run ${name}`).join('\n');
        return [
            ...commandsOf({ ...step, uses: undefined, run, folder: top.prefix }, top, ecosystems),
            ...other(uses.replace(/@.*/, '')),
        ];
    }
    const lines = linesOf(script);
    if (!lines)
        return other(script.trim());
    const env = { ...step.env };
    let folder = step.folder;
    return lines.flatMap((line) => {
        const [, moved, name, value = ''] = /^(?:cd ["']?([^"';|&$]+)|export (\w+)=["']?([^"'$`]*))["']?$/.exec(line) ?? [];
        if (moved)
            folder = external_node_path_.posix.join(folder, moved);
        if (name)
            env[name] = value;
        if (!line || moved || name || HARMLESS.test(line))
            return [];
        const at = top.at(external_node_path_.posix.join(folder, './').replace(/^\.\/$/, ''));
        // Variables that only name a version or colour the log would make every command long.
        const variables = Object.entries(env).filter(([key, text]) => /^\w+=(?!.*\$\{\{).+$/.test(`${key}=${text}`) && (line.includes(key) || !/COLOR|VERSION|TOKEN|^CI$/.test(key)));
        const known = ['HOME', 'PATH', 'PWD', ...variables.map(([key]) => key)];
        const isKnown = !/`|\|\| *(true|:)/.test(line) && [...line.matchAll(/\$\{?(\w*)/g)].every(([, used = '']) => known.includes(used));
        const command = line.replace(/^(\w+=\S* +)+/, '');
        const ecosystem = ecosystems.find(({ installs, checks }) => installs?.test(command) || checks.test(command));
        const kind = kindOf(command, at, ecosystem);
        if (!isKnown || kind === 'other' || at.paths.length === 0)
            return other(line);
        if (!at.prefix.startsWith(top.prefix) && !(kind === 'install' && top.prefix.startsWith(at.prefix)))
            return [];
        const set = variables.map(([key, text]) => `${key}=${(0,core_text/* shellWord */.r7)(text)} `).join('');
        // Left to itself, tox wants every version of Python that the project supports.
        const whole = kind === 'test' && /\btox( run)?$/.test(line) && !env.TOXENV ? `${line} -e py` : line;
        return [
            {
                run: set && /[$;&|]/.test(line) ? `(export ${set}&& ${whole})` : set + whole,
                folder: at.prefix,
                ecosystem,
                kind,
            },
        ];
    });
}
/** Undefined for a script whose lines are not each a command by itself. */
function linesOf(script) {
    const joined = script.replace(/[ \t]*\\\r?\n\s*|(?<=&&|\|)\s*\n\s*/g, ' ');
    const lines = joined.split('\n').map(line => line.trim().replace(/^([^'"]*?)(^|\s+)#.*/, '$1'));
    const unquoted = lines.map(line => line.replace(/"(\\.|[^"\\])*"|'[^']*'/g, ''));
    if (unquoted.some(line => /^(if|for|while|until|case|function|source|pushd|\.) |<<|[{(]$|['"]/.test(line)))
        return undefined;
    return lines.flatMap(line => (/['"(].*&&|\|\|/.test(line) ? line : line.split(/ *&& */)));
}
function kindOf(command, folder, ecosystem) {
    // A package may be named like something that sends, so only what follows an install is looked at.
    if (INSTALLS.test(command) || ecosystem?.installs?.test(command))
        return SENDS.test(command.replace(/^[^;&|]*/, '')) ? 'other' : 'install';
    const reach = whatRuns(command, folder);
    if (!(ecosystem || TASKS.test(command)) || SENDS.test(reach) || UNFIT.test(command))
        return 'other';
    if (PREPARES.test(command))
        return 'install';
    // A linter may be given the folder of tests, and Cargo the flag `--tests`.
    const parts = reach.replace(/ --\S+(?<!--test)/g, '').split(/&&|\n/);
    if (parts.some(part => TESTS.test(part) && !LINTS.test(part)) && !SKIPS_TESTS.test(command))
        return 'test';
    if (REWRITES.test(reach))
        return 'other';
    return LINTS.test(reach) || BUILDS.test(reach) || TESTS.test(reach) ? 'check' : 'other';
}
/** A command, with the text of the package scripts, make targets and shell scripts that it leads to. */
function whatRuns(command, folder) {
    const texts = new Set([command]);
    const recipes = folder.read('Makefile').split(/^(?=[\w.-]+ *:)/m);
    for (const text of texts) {
        const isForMembers = / (-[rwF]|--(ws|recursive|filter)|-*workspaces?)\b|\b(turbo|lerna|nx) /.test(text);
        const manifests = isForMembers ? folder.paths.filter(path => /(^|\/)package\.json$/.test(path)) : ['package.json'];
        const runsScripts = /\b(npm|pnpm|yarn|bun|turbo|lerna|nx|run-[sp])\b/.test(text);
        for (const word of text.match(/[\w:./-]+/g) ?? []) {
            const names = runsScripts ? [`pre${word}`, word, `post${word}`] : [];
            const found = [
                ...manifests.flatMap(path => names.map(name => scriptsIn(folder, path)[name])),
                /^make /.test(command) && recipes.find(recipe => recipe.split(/ *:/)[0] === word),
                /\.sh$|^(?!.*(mvnw|gradlew)).*\/[\w-]+$/.test(word) && folder.read(external_node_path_.posix.normalize(word)),
            ];
            for (const one of found)
                if (typeof one === 'string')
                    texts.add(one.replace(/#.*/g, ''));
        }
    }
    return [...texts].join('\n');
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 29 modules
var expressions_dist = __webpack_require__(438);
;// CONCATENATED MODULE: ./src/setup/ci-jobs.ts
// Reads the project's workflows as a runner would for a pull request, into plain lists of steps.





const GITHUB = { event_name: 'pull_request', ref: 'refs/pull/1/merge', ref_type: 'branch', workspace: '.' };
/** Keys of a matrix that choose where a job runs. The others, such as `task` or `shard`, choose what it does. */
const PLATFORM = /^(os|go|py|jdk|ts|arch)\b|version|node|python|rust|java|toolchain|platform|runner/i;
const UNUSUAL = /win(dows|\d|-)|mac(os|\b)|\barm|musl|nightly|beta|canary|alpha|-dev\b|-ea\b|rc\.?\d|pypy|\d\.\d+t\b|msrv|pinned|oldest|lowest|minim(al|um)/i;
/** The jobs that an event starts on Linux, as far as a pull request would run them. */
function readJobs(root, event, doubts) {
    const files = root.paths.filter(path => /^\.github\/workflows\/(?!reflectdiff)[^/]+\.ya?ml$/.test(path));
    return files.flatMap(file => {
        try {
            const workflow = readPart(root, file);
            const filter = workflow.on?.[event];
            const isWanted = filter !== undefined || [workflow.on].flat().includes(event);
            return isWanted && (!filter?.tags || filter.branches) ? jobsOf(root, workflow, {}, [file]) : [];
        }
        catch (error) {
            doubts.add(`${file} could not be read: ${(0,errors/* messageOf */.bD)(error).split('\n')[0]}`);
            return [];
        }
    });
}
const readPart = (root, file) => (0,dist/* parse */.qg)(root.read(file), { logLevel: 'error' }) ?? {};
/** `callers` are the files that led here, so that a loop of them ends. */
function jobsOf(root, workflow, inputs, callers) {
    return Object.entries(workflow.jobs ?? {}).flatMap(([name, job]) => rowsOf(job.strategy?.matrix).flatMap((matrix) => {
        const context = withEnv(withEnv({ matrix, inputs, env: {} }, workflow), job);
        // A job with an environment deploys something.
        if (!mustPass(job, context) || job.environment)
            return [];
        const called = local(root, job, context, callers);
        if (called)
            return jobsOf(root, called.part, called.inputs, called.callers);
        const runner = resolve(job['runs-on'], context);
        const defaults = { ...workflow.defaults?.run, ...job.defaults?.run };
        const steps = stepsOf(root, job.uses ? [job] : job.steps, context, callers, defaults);
        const needsContainers = Boolean(job.services ?? job.container);
        return /windows|macos/i.test(runner) ? [] : [{ file: callers[0], name, runner, needsContainers, steps }];
    }));
}
function stepsOf(root, steps = [], outer, callers, defaults = {}) {
    return steps.flatMap((step) => {
        const context = withEnv(outer, step);
        if (!mustPass(step, context))
            return [];
        const called = local(root, step, context, callers);
        if (called?.part.runs?.steps)
            return stepsOf(root, called.part.runs.steps, { ...context, inputs: called.inputs }, called.callers);
        const { run, uses, shell = 'bash', 'working-directory': folder = '.' } = texts({ ...defaults, ...step }, context);
        const known = { with: texts(step.with, context), env: texts(context.env, context), folder };
        return [/^(ba)?sh\b/.test(shell) || uses ? { run, uses, ...known } : { uses: `a ${shell} script`, ...known }];
    });
}
/** The reusable workflow or composite action of this repository that a job or a step calls. */
function local(root, caller, context, callers) {
    const path = /^\.\/(.*)/.exec(String(caller.uses))?.[1];
    const file = path && [path, external_node_path_.posix.join(path, 'action.yml'), external_node_path_.posix.join(path, 'action.yaml')].find(root.has);
    if (!file || callers.includes(file))
        return undefined;
    const part = readPart(root, file);
    const declared = Object.entries(part.inputs ?? part.on?.workflow_call?.inputs ?? {});
    const given = {
        ...Object.fromEntries(declared.map(([name, input]) => [name, input?.default])),
        ...caller.with,
    };
    for (const [name, value] of Object.entries(given))
        if (typeof value === 'string')
            given[name] = resolve(value, context);
    return { part, inputs: given, callers: [...callers, file] };
}
/** The combinations of a matrix that run on its most ordinary platform: Linux, and the newest stable version. */
function rowsOf(matrix = {}) {
    const { include = [], exclude = [], ...axes } = Object(matrix);
    if (typeof matrix === 'string' || !Array.isArray(include) || !Array.isArray(exclude))
        return [undefined];
    const agrees = (row, other) => Object.keys(other).every(key => !(key in axes) || (0,external_node_util_.isDeepStrictEqual)(row[key], other[key]));
    let rows = [{}];
    // GitHub refuses more than 256.
    for (const [key, values] of Object.entries(axes))
        rows = rows.flatMap(row => [values].flat().map(value => ({ ...row, [key]: value }))).slice(0, 256);
    rows = rows.filter(row => !exclude.some(other => agrees(row, other)));
    rows = rows.map(row => Object.assign({}, ...include.filter(more => agrees(row, more)), row));
    if (Object.keys(axes).length === 0 && include.length > 0)
        rows = include;
    const platform = (row) => {
        const entries = Object.entries(row).filter(([key, value]) => PLATFORM.test(key) || /-(unknown|apple|pc)-/.test(String(value)));
        return JSON.stringify(entries.map(([, value]) => value)).replace(/oldstable|lts\/-\d/g, '0');
    };
    const usual = rows.filter(row => !UNUSUAL.test(`${platform(row)} ${row.name}`) && row.experimental !== true);
    const best = usual.map(platform).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0];
    return best ? usual.filter(row => platform(row) === best) : rows.slice(0, 1);
}
/** A condition that only a real run could decide, such as a filter of paths, is taken to hold. */
function mustPass(part, context) {
    const condition = String(part.if ?? true).replace(/^\s*\$\{\{([^]*)\}\}\s*$/, '$1');
    const plain = condition.replace(/\b(always|success)\(\)/g, 'true').replace(/\b(failure|cancelled)\(\)/g, 'false');
    return evaluate(`!(${plain})`, context) !== 'true' && resolve(part['continue-on-error'], context) !== 'true';
}
const withEnv = (context, { env }) => ({
    ...context,
    env: { ...context.env, ...texts(env, context) },
});
const texts = (values, context) => Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, context)]));
const resolve = (value, context) => String(value ?? '').replace(/\$\{\{([^]*?)\}\}/g, (whole, expression) => evaluate(expression, context) ?? whole);
function evaluate(expression, context) {
    const known = { ...context, github: GITHUB, runner: { os: 'Linux', arch: 'X64' } };
    // The event or an earlier step may give these more values than are known here.
    const named = [...expression.matchAll(/\b(github|env|runner)\.([\w-]+)/g)];
    if (named.some(([, group = '', name = '']) => !(name in known[group])))
        return undefined;
    try {
        const tree = new expressions_dist/* Parser */.iX(new expressions_dist/* Lexer */.JG(expression).lex().tokens, Object.keys(known).filter(name => known[name]), []).parse();
        return new expressions_dist/* Evaluator */.oi(tree, JSON.parse(JSON.stringify(known), expressions_dist/* data.reviver */.p.eD)).evaluate().coerceString();
    }
    catch {
        // It names something else, such as a secret or another step's output.
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/setup/ci.ts
// Chooses the jobs of the project's CI to copy, and takes from them the set-up and the commands that must pass.


const MAIN_JOB = /^(main|ci|build|tests?|unit.*)$/;
const SIDE_JOB = /^(docs|pages|analy[sz]e)$|^(?!.*test).*(release|publish|deploy|preview|autofix)/;
/** The job that runs the tests, and every other job whose checks need nothing that was left out. */
function readCi(top, ecosystems, doubts) {
    const jobsOn = (event) => readJobs(top.at(''), event, doubts).map(job => examine(job, top, ecosystems));
    const jobs = jobsOn('pull_request');
    if (jobs.every(({ tests }) => tests.length === 0))
        jobs.push(...jobsOn('push'));
    const useful = jobs.filter(job => job.commands.length > 0 && !isAside(job));
    const testing = useful.filter(({ tests }) => tests.length > 0);
    const rank = ({ name, isWhole }) => 2 * Number(MAIN_JOB.test(name)) + Number(isWhole);
    const [main] = testing.sort((a, b) => rank(b) - rank(a));
    /** The same project's tests again, with another tool or another version. */
    const isVariant = ({ tests, actions }) => tests.some(test => main?.tests.some(other => other.ecosystem === test.ecosystem && other.folder === test.folder)) &&
        actions.some(action => !main?.actions.some(other => isSameTool(action, other)));
    const taken = [...new Set([...(main ? [main] : []), ...useful.filter(job => job.isWhole && !isVariant(job))])];
    const where = ({ name, file }) => `${name} in ${file.replace(/.*\//, '')}`;
    const passedOver = new Set(jobs
        .filter(job => !SIDE_JOB.test(job.name) && (job.commands.length > 0 || /lint|test|build|\bci\b|pre-commit/.test(where(job))))
        .map(where));
    for (const job of taken) {
        passedOver.delete(where(job));
        const left = job.all.flatMap(({ kind, run }) => (kind === 'other' ? `\`${run.split('\n')[0]}\`` : []));
        if (job.needsContainers)
            left.push('its containers');
        const variables = job.steps.flatMap(({ run, env }) => (run ? Object.entries(env) : []));
        const secrets = new Set(variables.flatMap(([name, value]) => (/\bsecrets\./.test(value) ? name : [])));
        if (secrets.size > 0)
            left.push(`its secrets (${[...secrets].join(', ')}, which --validate-env would pass on)`);
        if (left.length > 0)
            doubts.add(`The job ${where(job)} was copied without ${left.join(', ')}. Add what the checks need.`);
    }
    if (passedOver.size > 0)
        doubts.add(`These jobs were not copied: ${[...passedOver].join(', ')}. Add to validate what must pass.`);
    const checkout = Object.entries(main?.steps.find(({ uses }) => uses?.startsWith('actions/checkout@'))?.with ?? {});
    return {
        files: [...new Set(taken.map(({ file }) => file))],
        runner: main?.runner.match(/^ubuntu-2[2-9]\.04$/)?.[0],
        checkout: checkout.filter(([name, value]) => /^(submodules|lfs|fetch-depth)=\w+$/.test(`${name}=${value}`)),
        actions: taken.flatMap(({ actions }) => actions),
        commands: withoutUndoing(taken.flatMap(({ commands }) => commands)),
    };
}
function examine(job, top, ecosystems) {
    const all = job.steps.flatMap(step => commandsOf(step, top, ecosystems));
    const commands = all.slice(0, all.findLastIndex(({ kind }) => kind === 'check' || kind === 'test') + 1);
    const isWhole = !job.needsContainers && commands.every(({ kind }) => kind !== 'other');
    const tests = commands.filter(({ kind }) => kind === 'test');
    return { ...job, all, commands, tests, isWhole, actions: job.steps.flatMap(setupAction) };
}
/** Each job had a machine of its own. On one machine, a second install would remove the packages of the first. */
function withoutUndoing(commands) {
    const first = new Map();
    return commands.flatMap(command => {
        const { run, kind, folder } = command;
        const [program] = (kind === 'install' &&
            /\buv sync|(?<!corepack.*)\b(npm|pnpm|yarn)\b(?!.* (-[a-z]*g|--global|playwright)\b)/.exec(run)) ||
            [];
        if (!program)
            return command;
        if (!first.has(folder + program))
            first.set(folder + program, run);
        if (first.get(folder + program) === run)
            return command;
        return program === 'uv sync' ? { ...command, run: run.replace(program, '$& --inexact') } : [];
    });
}
/** It checks something other than the checked-out code on its usual toolchain. */
function isAside({ name, steps }) {
    const tools = steps.map(step => `${step.uses?.replace(/.*@/, '')} ${step.with.toolchain}`).join();
    const isDownstream = steps.some(({ uses }) => uses?.includes('/download-artifact@'));
    return isDownstream || UNUSUAL.test(`${name} ${tools}`) || UNFIT.test(name) || SIDE_JOB.test(name);
}
/** A version such as `lts/*` goes with any other. */
function isSameTool(...actions) {
    const versions = actions.flatMap(action => Object.values(action.with).find(value => /^\d/.test(value)) ?? []);
    return new Set(actions.map(({ uses }) => uses.replace(/@.*/, ''))).size === 1 && new Set(versions).size <= 1;
}
/** Without credentials, and without a cache, since code that a model wrote could poison it for other workflows. */
function setupAction({ uses = '', with: inputs }) {
    const kept = Object.entries(inputs).filter(([name, value]) => /^(?![^]*\$\{\{)./s.test(value) && !/cache|token|registry|auth|server|gpg|scope/i.test(name));
    if (uses.includes('/setup-uv@'))
        kept.push(['enable-cache', 'false']);
    if (uses.includes('/setup-go@'))
        kept.push(['cache', 'false']);
    return SETUP_ACTION.test(uses) ? [{ uses, with: Object.fromEntries(kept) }] : [];
}

;// CONCATENATED MODULE: ./src/setup/compiled.ts
// Go, Cargo, Maven and Gradle. Each brings its own test command, so there is little to look for.

const SETUP_GO = 'actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0';
const SETUP_JAVA = 'actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0';
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
/** Current Maven plugins and Gradle need this to run, and it still compiles for Java 8. */
const OLDEST_JAVA = 17;
const go = {
    manifests: ['go.mod'],
    standsAlone: ['go.mod'],
    installs: /^go (mod download|install \S+@)/,
    checks: /^(go (test|vet|build)|gotestsum|richgo test|staticcheck|golangci-lint run)\b/,
    read(folder) {
        const config = ['yml', 'yaml', 'toml', 'json'].map(type => `.golangci.${type}`).find(folder.has);
        // Version 2 refuses the configuration of version 1.
        const isSecond = config && /^\s*"?version"? *[:=] *["']?2/m.test(folder.read(config));
        const source = isSecond ? 'v2/cmd/golangci-lint@latest' : 'cmd/golangci-lint@v1.64.8';
        return {
            name: 'Go',
            setup: [
                // Without a cache, since code that a model wrote could poison it for other workflows.
                { uses: SETUP_GO, with: { 'go-version-file': `${folder.prefix}go.mod`, cache: 'false' } },
                ...commandsIn(folder, 'go mod download'),
            ],
            test: 'go test ./...',
            format: 'go fmt ./...',
            lock: folder.has('vendor/modules.txt') ? 'go mod tidy && go mod vendor' : 'go mod tidy',
            lint: config ? 'golangci-lint run --show-stats=false' : 'go vet ./...',
            // setup-go forbids a newer toolchain than the project's, which the linter may need.
            lintSetup: commandsIn(folder, config && `GOTOOLCHAIN=auto go install github.com/golangci/golangci-lint/${source}`),
        };
    },
};
const cargo = {
    manifests: ['Cargo.toml'],
    standsAlone: ['Cargo.lock'],
    installs: /^(cargo (fetch|install)|rustup) /,
    checks: /^cargo (\+stable )?(test|nextest run|build|check|clippy|fmt|doc)\b/,
    read(folder, habits) {
        const all = folder.value('Cargo.toml', 'workspace') ? ' --workspace' : '';
        const locked = folder.nearest('Cargo.lock');
        // The runner's own toolchain has both components. One that the project names may not.
        const components = folder.nearest('rust-toolchain.toml', 'rust-toolchain') &&
            'rustup toolchain install && rustup component add clippy rustfmt';
        return {
            name: 'Cargo',
            setup: commandsIn(folder, components, locked ? 'cargo fetch --locked' : 'cargo fetch'),
            test: `cargo test${all}`,
            format: firstOf([
                /cargo fmt|rustfmt/.test(habits) || folder.nearest('rustfmt.toml', '.rustfmt.toml'),
                'cargo fmt --all',
            ]),
            lock: locked && 'cargo update --workspace',
            // Not --all-targets, since benchmarks often need a nightly compiler.
            lint: `cargo clippy${all} --tests --quiet --message-format short`,
        };
    },
};
const maven = {
    manifests: ['pom.xml'],
    standsAlone: [],
    checks: /^(mvn|(bash )?\.\/mvnw) (.* )?(compile|test|package|verify|install|\w+:check)( |$)/,
    read(folder) {
        const pom = folder.read('pom.xml').replace(/<!--[^]*?(-->|$)/g, '');
        const mvn = `${wrapperOr(folder, 'mvnw', 'mvn')} -B`;
        const goal = (plugin, name) => [pom.includes(`>${plugin}<`), `${mvn} -q ${name}`];
        return {
            name: 'Maven',
            setup: [java(folder, pom.matchAll(/<(?:java\.version|(?:maven\.compiler\.)?(?:release|source|target))>(\d+)/g))],
            test: `${mvn} test`,
            format: firstOf(goal('spotless-maven-plugin', 'spotless:apply'), goal('fmt-maven-plugin', 'fmt:format'), goal('spring-javaformat-maven-plugin', 'spring-javaformat:apply')),
            lint: firstOf(goal('maven-checkstyle-plugin', 'checkstyle:check'), goal('maven-pmd-plugin', 'pmd:check')),
        };
    },
};
const gradle = {
    manifests: GRADLE_FILES,
    standsAlone: ['gradlew'],
    checks: /^(gradle|(bash )?\.\/gradlew) (.* )?\S*([tT]est|[cC]heck|build)( |$)/,
    read(folder) {
        const scripts = folder.paths.filter(path => /^([^/]+\/)?build\.gradle(\.kts)?$/.test(path));
        const build = scripts
            .map(folder.read)
            .join('\n')
            .replace(/^\s*\/\/.*/gm, '');
        const program = wrapperOr(folder, 'gradlew', 'gradle');
        const task = (plugin, name) => [build.includes(plugin), `${program} -q ${name}`];
        const isLocked = folder.paths.some(path => path.endsWith('gradle.lockfile'));
        return {
            name: 'Gradle',
            setup: [
                java(folder, build.matchAll(/(?:JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_|Compatibility *= *["']?)(\d+)/g)),
            ],
            test: `${program} test`,
            format: firstOf(task('spotless', 'spotlessApply'), task('gradle.ktlint', 'ktlintFormat')),
            lock: isLocked ? `${program} -q dependencies --write-locks` : undefined,
            lint: firstOf(task('detekt', 'detekt'), task('gradle.ktlint', 'ktlintCheck'), task('checkstyle', 'checkstyleMain')),
        };
    },
};
/** A wrapper that was committed from Windows is often not executable. */
function wrapperOr(folder, wrapper, installed) {
    if (!folder.has(wrapper))
        return installed;
    return folder.isExecutable(wrapper) ? `./${wrapper}` : `bash ./${wrapper}`;
}
function java(folder, versions) {
    const version = parseInt(pinned(folder, 'java') ?? '') || Math.max(OLDEST_JAVA, ...[...versions].map(match => Number(match[1])));
    return { uses: SETUP_JAVA, with: { distribution: 'temurin', 'java-version': String(version) } };
}

;// CONCATENATED MODULE: ./src/setup/python.ts



const SETUP_PYTHON = 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0';
const PROJECT = 'pyproject.toml';
const python_LOCKS = ['uv.lock', 'poetry.lock'];
const REQUIREMENTS = /^(?=.*requirements)(requirements[-_./])?((dev|develop|tests?|testing|lint|base|requirements)([-_]requirements)?)\.txt$/;
const TOOLS = /\b(pytest|ruff|black|flake8|pylint)\b/;
const python = {
    manifests: [PROJECT, 'setup.py', 'requirements.txt', 'requirements-dev.txt', 'requirements.in', 'Pipfile'],
    standsAlone: python_LOCKS,
    installs: /^(python3? -I?m )?(pip3?|pipx|uv|uv pip|uv tool|uv python|poetry|pdm|pipenv) (install|sync|venv)\b/,
    checks: /^(uvx |(uv|poetry|pdm|pipenv|hatch|pipx) run |hatch test|python3? manage\.py test|(python3? (-\S+ )*-I?m )?(pytest|unittest|doctest|tox|nox|coverage run|mypy|pyright|ty|ruff|flake8|pylint|black|isort)( |$))/,
    read: python_read,
};
function python_read(folder, habits) {
    const manager = python_managerIn(folder);
    const declared = [PROJECT, 'setup.cfg', 'setup.py', ...folder.paths.filter(path => REQUIREMENTS.test(path))]
        .map(folder.read)
        .join('\n');
    // isort's `profile = "black"` names a style, and not a tool that is in use.
    const named = `${declared}\n${habits}`.replace(/#.*|profile *=.*/g, '');
    const uses = (tool, ...files) => new RegExp(`\\b${tool}\\b`).test(named) || files.some(folder.has) ? tool : undefined;
    const linter = uses('ruff', 'ruff.toml', '.ruff.toml') ?? uses('flake8', '.flake8') ?? uses('pylint', '.pylintrc');
    // Many projects lint with Ruff and do not format with it.
    const ruffFormats = /ruff[ "',-]+format/.test(named) ||
        folder.value(PROJECT, 'tool.ruff.format') ||
        ['ruff.toml', '.ruff.toml'].some(file => folder.value(file, 'format'));
    const formatter = ruffFormats ? 'ruff' : uses('black');
    const hasTox = /^\[testenv\]/m.test(folder.read('tox.ini')) || folder.value(PROJECT, 'tool.tox') || folder.has('tox.toml');
    const test = hasTox && (!manager.run || /\btox\b/.test(declared))
        ? 'tox -e py'
        : testCommand(folder, uses('pytest', 'pytest.ini', 'conftest.py') !== undefined);
    const add = (tool) => {
        // A requirement starts a line or a string. A table such as [tool.ruff] installs nothing.
        const requirement = tool && new RegExp(`(?<=^\\s*|["'])${tool}\\b(==[\\w.]+)?`, 'm').exec(declared)?.[0];
        // Another version would format differently, so a hook's version counts too.
        const hook = tool && new RegExp(`/${tool}(?:-pre-commit\\S*)?\\s+rev: .*?\\bv?(\\d+\\.[\\d.]+)`).exec(habits)?.[1];
        if (!tool || (requirement && manager.run))
            return undefined;
        return `${manager.add} ${requirement && requirement !== tool ? requirement : hook ? `${tool}==${hook}` : tool}`;
    };
    const run = (command) => command && manager.run + command;
    const other = ['Pipfile', 'pdm.lock', 'pixi.toml', 'environment.yml'].find(folder.has);
    const compiler = manager.name === 'pip' && manager.lock && `pip install ${manager.lock.startsWith('uv') ? 'uv' : 'pip-tools'}`;
    return {
        name: manager.name,
        setup: [
            { uses: SETUP_PYTHON, with: python_versionOf(folder) },
            ...commandsIn(folder, ...manager.install, add(/pytest|tox/.exec(test ?? '')?.[0])),
        ],
        test: run(test),
        // Given a file by name, both would read it as Python whatever it is.
        format: run(firstOf([formatter === 'black', 'black .'], [formatter, 'ruff format .'])),
        lock: manager.lock,
        lint: run(firstOf([linter === 'ruff', 'ruff check --fix --quiet --output-format concise .'], [linter === 'flake8', 'flake8 --extend-exclude .venv'], [linter, 'pylint --score n --recursive y --ignore .venv .'])),
        tools: commandsIn(folder, add(formatter), compiler),
        lintSetup: commandsIn(folder, add(linter !== formatter && linter)),
        doubts: [other && manager.name === 'pip' && `init does not read ${other}. Correct the commands that use pip.`],
    };
}
function testCommand(folder, usesPytest) {
    const tests = folder.paths.filter(path => /(^|\/)(test_\w*|\w+_test|tests)\.py$/.test(path));
    // Only `python -m` lets tests import from a project that is not installed.
    if (usesPytest)
        return 'python -m pytest';
    if (!tests[0])
        return undefined;
    if (folder.has('manage.py'))
        return 'python manage.py test';
    const start = external_node_path_.posix.dirname(tests[0]);
    const isUnittest = (path) => external_node_path_.posix.dirname(path) === start && !path.endsWith('_test.py') && /^(?![^]*pytest)[^]*TestCase/.test(folder.read(path));
    if (!tests.every(isUnittest))
        return 'python -m pytest';
    return `python -m unittest discover${start === '.' || folder.has(`${start}/__init__.py`) ? '' : ` -s ${(0,core_text/* shellWord */.r7)(start)}`}`;
}
/** Runners have few patch releases, so a pinned version counts as far as its minor number. */
function python_versionOf(folder) {
    const named = folder.nearest('.python-version')?.read('.python-version') ?? pinned(folder, 'python');
    const range = String(folder.value(PROJECT, 'project.requires-python') ?? folder.value(PROJECT, 'tool.poetry.dependencies.python'));
    const ceiling = /<(=?) *3\.(\d+)/.exec(range);
    const highest = ceiling && `3.${Math.min(13, Number(ceiling[2]) - (ceiling[1] ? 0 : 1))}`;
    const only = /(?<=^|== *|~ *)3\.\d+|(?<=~= *)3\.\d+(?=\.)|3\.1[4-9](?<!<.*)/.exec(range)?.[0];
    return { 'python-version': /^(pypy)?\d\.\d+/m.exec(named ?? '')?.[0] ?? only ?? highest ?? '3.13' };
}
function python_managerIn(folder) {
    const value = (key) => folder.value(PROJECT, key);
    /** The names of the lists in a table that hold a test runner, a linter or a formatter. */
    const lists = (key) => Object.entries(value(key) ?? {}).flatMap(([name, list]) => (TOOLS.test(JSON.stringify(list)) ? name : []));
    const flags = (flag, names) => names.map(name => ` ${flag} ${(0,core_text/* shellWord */.r7)(name)}`).join('');
    const [extras, groups] = [lists('project.optional-dependencies'), lists('dependency-groups')];
    const top = folder.nearest(...python_LOCKS);
    if (top ? top.has('uv.lock') : value('tool.uv')) {
        const chosen = flags('--extra', extras) +
            flags('--group', groups.filter(name => name !== 'dev'));
        const sync = `uv sync${top ? ' --locked' : ''}${value('tool.uv.workspace') ? ' --all-packages' : ''}${chosen}`;
        return {
            name: 'uv',
            install: ['pip install uv', sync],
            lock: top && 'uv lock',
            run: 'uv run ',
            add: 'uv pip install',
        };
    }
    if (top || value('tool.poetry')) {
        const optional = lists('tool.poetry.group').filter(name => value(`tool.poetry.group.${name}.optional`));
        // Poetry 2 would rewrite all of an older lock file, and Poetry 1 upgrades everything unless it is told not to.
        const old = /generated by Poetry (1\.[\d.]+\d)/.exec(top?.read('poetry.lock') ?? '')?.[1];
        const install = [
            `pipx install poetry${old ? `==${old}` : ''}`,
            `poetry install${flags('--extras', extras)}${flags('--with', optional)}`,
        ];
        const lock = top && `poetry lock${old ? ' --no-update' : ''}`;
        return { name: 'Poetry', install, lock, run: 'poetry run ', add: 'poetry run pip install' };
    }
    const found = folder.paths.filter(path => REQUIREMENTS.test(path));
    // A file for development tends to repeat the one for tests, and to pin it differently.
    const files = found.filter(path => !found.some(other => other !== path && other.replace(/test(s|ing)?/, 'dev') === path));
    const legacy = /extras_require[^]*?(?:["']|^)(tests?|testing|dev)["']? *[:=]/m.exec(`${folder.read('setup.py')}\n${folder.read('setup.cfg')}`);
    const wanted = [...extras, ...(legacy?.slice(1) ?? [])].join(',');
    const install = [
        files.length > 0 && `pip install${flags('-r', files)}`,
        Boolean(folder.has('setup.py') || value('build-system') || value('project')) &&
            `pip install -e ${(0,core_text/* shellWord */.r7)(wanted ? `.[${wanted}]` : '.')}`,
        groups.length > 0 && `pip install --upgrade pip && pip install${flags('--group', groups)}`,
    ];
    return {
        name: 'pip',
        install,
        lock: found.flatMap(path => compiledBy(folder, path)).join('\n') || undefined,
        run: '',
        add: 'pip install',
    };
}
/** The command in a compiled file's header. Any other could drop its hashes or its extras, so none is guessed. */
function compiledBy(folder, path) {
    const command = /^#\s+((?:pip-compile|uv pip compile)(?: [\w ./=,:@'-]*)?)$/m.exec(folder.read(path).replaceAll('\r', ''))?.[1];
    const source = command?.match(/[\w./-]+\.(in|toml|cfg|py)\b/)?.[0] ?? 'requirements.in';
    const at = ['', path.replace(/[^/]*$/, '')].find(prefix => folder.has(external_node_path_.posix.join(prefix, source)));
    return command && at !== undefined ? [inFolder(at, command.replace(/ (-U|--upgrade)(?= |$)/, ''))] : [];
}

;// CONCATENATED MODULE: ./src/setup/detect.ts









const ECOSYSTEMS = [node, python, go, cargo, maven, gradle];
/** Folders whose manifests are not the repository's own work. */
const ASIDE = /(^|\/)(\.[^/]*|node_modules|vendor|third[-_]party|_*examples?|samples?|demos?|docs?|_*(tests?|fixtures?)_*|testdata|templates?|fuzz|bench\w*)\//i;
const DEEPEST = 2;
const MOST_PROJECTS = 6;
/** The files that show which tools a project runs. */
const HABITS = /^(\.github\/workflows\/(?!reflectdiff).*|\.pre-commit-config\.yaml|\.husky\/.*|Makefile|justfile|tox\.ini|noxfile\.py)$/;
/** Starts from the project's CI, and fills what that leaves open from the manifests in the working directory and just below. */
function detect(files, prefix) {
    const doubts = new Set();
    const top = folders(files, doubts)(prefix);
    const ci = readCi(top, ECOSYSTEMS, doubts);
    const ofKind = (...kinds) => ci.commands.filter(({ kind }) => kinds.includes(kind));
    const isTested = ofKind('test').length > 0;
    // Where CI runs the tests, a subfolder that it never enters is not one to set up.
    const all = projectsIn(top);
    const entered = all.filter(({ at }) => !at || ci.commands.some(({ folder, run }) => folder.startsWith(prefix + at) || run.includes(at.slice(0, -1))));
    const found = isTested && entered.length > 0 ? entered : all;
    const projects = found.slice(0, MOST_PROJECTS).map(({ ecosystem, at }) => {
        const folder = top.at(prefix + at);
        const habits = [top.at(''), folder].flatMap(({ paths, read }) => paths.filter(path => HABITS.test(path)).map(read));
        return { ...ecosystem.read(folder, habits.join('\n')), ecosystem, at };
    });
    for (const { name, at, test, doubts: own = [] } of projects)
        for (const doubt of [...own, !test && !isTested && projects.length > 1 && `No test command was found for ${name}.`])
            if (doubt)
                doubts.add(at ? `In ${at}: ${doubt}` : doubt);
    const left = [...new Set(found.slice(MOST_PROJECTS).map(({ at }) => at))].slice(0, 20).join(', ');
    if (left)
        doubts.add(`There are too many projects for one workflow. These were left out: ${left}.`);
    if (found.length === 0 && !isTested)
        doubts.add('No project of npm, pnpm, Yarn, uv, Poetry, pip, Go, Cargo, Maven or Gradle was found. Add the steps that set yours up.');
    // `{files}` would name them from the working directory, so a formatter in a subfolder takes all of that folder.
    const commands = (key) => projects.flatMap(({ at, [key]: text }) => text?.split('\n').map(line => inFolder(at, at ? line.replace('{files}', '.') : line)) ?? []);
    const tests = isTested ? [] : commands('test');
    if (!isTested && tests.length === 0 && /^test *:/m.test(top.read('Makefile')))
        tests.push('make test');
    const checks = ofKind('check', 'test').map(({ folder, run }) => inFolder(folder.slice(prefix.length), run));
    const installs = ofKind('install');
    const fetching = installs.filter(({ run }) => !/\b(go|cargo) install|rustup|corepack| -[a-z]*g\b|--global/.test(run));
    const fromManifests = projects.flatMap(({ setup, tools = [], ecosystem }) => {
        // A job that only lints a Python project may have installed only the linter.
        const isInstalled = (isTested || ecosystem === node) && fetching.some(one => one.ecosystem === ecosystem);
        const hasUv = ci.actions.some(({ uses }) => uses.includes('/setup-uv@'));
        return [
            ...setup.filter(step => 'uses' in step || !(isInstalled || (hasUv && step.run === 'pip install uv'))),
            ...tools,
        ];
    });
    const setup = distinct([...ci.actions, ...installs.map(({ run, folder }) => ({ run, folder })), ...fromManifests]);
    const version = setup.flatMap(step => ('uses' in step ? (step.with['python-version'] ?? []) : []))[0] ?? '';
    return {
        projects: projects.map(({ name, at }) => (at ? `${name} in ${at}` : name)),
        sources: ci.files,
        checkout: ci.checkout,
        // The newest runner has no Python below 3.10.
        runner: ci.runner ??
            { 3.7: 'ubuntu-22.04', 3.8: 'ubuntu-24.04', 3.9: 'ubuntu-24.04' }[/^3\.\d\b/.exec(version)?.[0] ?? ''],
        setup,
        lintSetup: distinct(projects.flatMap(({ lintSetup = [] }) => lintSetup)),
        validate: [...new Set([...checks, ...tests])],
        format: commands('format'),
        regenerate: commands('lock'),
        lint: commands('lint'),
        doubts: [...doubts],
    };
}
/** Shallow ones first. The members of a workspace are left to the project that holds them. */
function projectsIn({ paths, has }) {
    const depth = (path) => path.split('/').length - 1;
    const places = paths
        .filter(path => depth(path) <= DEEPEST && !ASIDE.test(path))
        .map(path => path.replace(/[^/]*$/, ''));
    const found = [];
    // A line break in a folder's name would split a command in two.
    for (const at of [...new Set(places)]
        .filter(at => !/\p{Cc}/u.test(at))
        .sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1))) {
        const holds = (names) => names.some(name => has(at + name));
        for (const ecosystem of ECOSYSTEMS.filter(({ manifests }) => holds(manifests))) {
            const isInside = found.some(outer => outer.ecosystem === ecosystem && at.startsWith(outer.at));
            if (!isInside || holds(ecosystem.standsAlone))
                found.push({ ecosystem, at });
        }
    }
    return found;
}
function folders({ paths, read, isExecutable }, doubts) {
    const all = new Set(paths);
    const parsed = new Map();
    const made = new Map();
    const parse = (path) => {
        try {
            return all.has(path) ? (path.endsWith('.json') ? JSON.parse : smol_toml_dist/* parse */.qg)(read(path)) : undefined;
        }
        catch (error) {
            return void doubts.add(`${path} could not be read: ${(0,errors/* messageOf */.bD)(error).split('\n')[0]}`);
        }
    };
    return function at(prefix) {
        const has = (path) => all.has(prefix + path);
        return (0,core_text/* remembered */.HK)(made, prefix, () => ({
            prefix,
            has,
            at,
            paths: paths.filter(path => path.startsWith(prefix)).map(path => path.slice(prefix.length)),
            read: path => (has(path) ? read(prefix + path) : ''),
            value(path, key) {
                const whole = (0,core_text/* remembered */.HK)(parsed, prefix + path, () => parse(prefix + path));
                return key.split('.').reduce((table, name) => Object(table)[name], whole);
            },
            isExecutable: path => isExecutable(prefix + path),
            nearest: (...names) => names.some(has) ? at(prefix) : prefix ? at(prefix.replace(/[^/]*\/$/, '')).nearest(...names) : undefined,
        }));
    };
}
/** Actions go first. A job has one version of each language: the first that is named. A pinned action beats a tag. */
function distinct(steps) {
    const same = (0,core_text/* groupBy */.$z)(steps, step => ('uses' in step ? step.uses.replace(/@.*/, '') : JSON.stringify(step)));
    const kept = [...same.values()].map(group => {
        const uses = group.flatMap(step => ('uses' in step ? step.uses : [])).findLast(isPinned);
        return { ...group[0], ...(uses && { uses }) };
    });
    return kept.sort((a, b) => Number('run' in a) - Number('run' in b));
}

;// CONCATENATED MODULE: ./src/setup/workflows.ts





// The examples are the only source of these files. The bundler copies one only when its URL is written out.
const WORKFLOWS = {
    dispatch: {
        file: 'reflectdiff.yml',
        does: 'takes a goal from the Actions tab',
        example: __webpack_require__.ab + "dispatch.yml",
    },
    requests: {
        file: 'reflectdiff-requests.yml',
        does: 'answers requests in comments',
        example: __webpack_require__.ab + "requests.yml",
    },
    gate: {
        file: 'reflectdiff-gate.yml',
        does: 'scores every pull request',
        example: __webpack_require__.ab + "gate.yml",
    },
    forks: {
        file: 'reflectdiff-gate-forks.yml',
        does: 'starts the gate for forks and Dependabot',
        example: __webpack_require__.ab + "gate-forks.yml",
    },
    lint: {
        file: 'reflectdiff-lint.yml',
        does: "fixes the linter's findings every night",
        example: __webpack_require__.ab + "fix-lint.yml",
    },
};
/** The inputs that the gate shares with the workflows that change code. */
const SHARED_INPUT = /^(model(-options|-timeout)?|(review|fallback)-model|base-url|price|threshold|instructions|prompts-dir|exclude|look-ups|(context|max)-tokens|max-cost|working-directory)$/;
/** The inputs that only some workflows have a use for. An appeal runs the gate, so requests take the gate's too. */
const ONLY_FOR = {
    'suggestions-threshold': ['gate', 'requests'],
    'override-label': ['gate', 'requests'],
    trigger: ['gate', 'requests'],
    prepare: ['lint'],
};
/** The inputs that hold the project's commands. */
function commandInputs({ lint, format, regenerate, validate }) {
    return {
        prepare: lint.join('\n') || undefined,
        format: format.join('; ') || undefined,
        regenerate: regenerate.join('\n') || undefined,
        validate: validate.join('\n') || undefined,
    };
}
function workflowText(name, detected, choices, written) {
    const { given, defaultBranch } = choices;
    const document = (0,dist/* parseDocument */.Tp)(exampleText(name, given.trigger), { compat: 'yaml-1.1' });
    const chosen = { ...commandInputs(detected), ...given };
    // On dispatch the threshold is a field of the form, so the user's is its default.
    if (name === 'dispatch' && typeof given.threshold === 'string') {
        document.setIn(['on', 'workflow_dispatch', 'inputs', 'threshold', 'default'], given.threshold);
        delete chosen.threshold;
    }
    const branches = document.getIn(['on', 'pull_request', 'branches']);
    branches?.set(0, scalar(defaultBranch.replace(/[+!]/g, '\\$&')));
    const followed = document.getIn(['on', 'workflow_run', 'workflows']);
    if (followed) {
        const titles = written.map(other => (0,dist/* parseDocument */.Tp)(exampleText(other)).get('name'));
        followed.items = followed.items.filter(title => titles.includes(String(title)));
    }
    // An App's push starts the gate by itself.
    if (name === 'requests' && choices.app)
        document.deleteIn(['jobs', 'gate']);
    for (const { value: job } of document.get('jobs').items) {
        const steps = job?.get('steps');
        const step = steps?.items.find(one => one.get('uses') === EXAMPLE_ACTION);
        if (!job || !steps || !step)
            continue;
        step.set('uses', actionScalar(choices.action));
        const inputs = step.get('with');
        const isGate = inputs.get('mode') === 'gate';
        for (const [input, value] of Object.entries(chosen))
            if (ONLY_FOR[input] ? ONLY_FOR[input].includes(name) : !isGate || SHARED_INPUT.test(input))
                setInput(inputs, input, value);
        // After another workflow, the gate takes the default branch for the base unless it is told.
        if (name === 'gate' && choices.gatesOtherBranch)
            setInput(inputs, 'base', defaultBranch);
        // `max-cost` needs a price. Without one, tokens limit what a stranger can spend.
        if (!choices.isPriced && inputs.delete('max-cost') && !given['max-tokens'])
            setInput(inputs, 'max-tokens', '500000');
        if (!replaceSetup(document, steps, [...detected.setup, ...(name === 'lint' ? detected.lintSetup : [])]))
            continue;
        for (const [input, value] of detected.checkout)
            steps.setIn([0, 'with', input], scalar(value));
        for (const secret of choices.testSecrets)
            step.setIn(['env', secret], secretScalar(secret));
        if (detected.runner)
            job.set('runs-on', detected.runner);
        if (!choices.app)
            continue;
        // After the set-up, so that no install script finds the token. It may do only what the job's own may.
        const permissions = Object.entries(job.get('permissions').toJSON()).map(([scope, level]) => [
            `permission-${scope}`,
            level,
        ]);
        const app = {
            'client-id': '${{ vars.REFLECTDIFF_CLIENT_ID }}',
            'private-key': secretScalar('REFLECTDIFF_PRIVATE_KEY'),
        };
        const minting = document.createNode({
            id: 'app',
            uses: actionScalar(APP_TOKEN),
            with: { ...app, ...Object.fromEntries(permissions) },
        });
        steps.items.splice(steps.items.indexOf(step), 0, minting);
        setInput(inputs, 'github-token', { expression: 'steps.app.outputs.token' });
    }
    return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true, doubleQuotedAsJSON: true });
}
/** An example, with the names that its files and its trigger have here. A job's condition names the trigger's label too. */
function exampleText(name, trigger) {
    const text = Object.values(WORKFLOWS).reduce((text, { file, example }) => text.replaceAll(` ${(0,external_node_path_.basename)(String(example))}`, ` ${file}`), (0,saved_text/* readSavedText */.Z)((0,external_node_fs_.readFileSync)(WORKFLOWS[name].example)));
    if (typeof trigger !== 'string')
        return text;
    return text.replace(/(?<=['"])(\/?)reflectdiff(?=['"])/g, (_, slash) => slash ? trigger : trigger.replace(/^\//, ''));
}

;// CONCATENATED MODULE: ./src/setup/init.ts















/** More than any manifest or lock file. */
const MOST_BYTES = 64 * 2 ** 20;
const DOCTOR_FLAGS = [
    'working-directory',
    'base-url',
    'model',
    'review-model',
    'price',
    'sandbox',
    'validate',
    'validate-env',
];
/** Writes the workflows for a repository. It runs none of its code, calls nothing, and overwrites nothing. */
async function init({ inputs, action, wantsNightly, wantsApp, env, signal }) {
    refuseInputsOfOneRun(inputs);
    const session = await (0,run_session/* openSession */.fA)({ ...inputs, env, signal });
    const { settings } = session;
    const repository = await (0,repo_repository/* openRepository */.h_)(session.directory, session.env, signal);
    const branch = await findDefaultBranch(repository, settings.base);
    const choices = {
        action: readAction(action),
        defaultBranch: branch.name,
        app: (await wantsApp?.()) ?? false,
        given: inputsToWrite(inputs, session, repository),
        testSecrets: settings.validateEnv.filter(name => !/^GITHUB_/i.test(name)),
        gatesOtherBranch: settings.base !== undefined,
        isPriced: [settings.model, settings.reviewModel, settings.fallbackModel].every(name => !name || (0,prices/* priceOf */.x)(name, settings.price)),
    };
    if (settings.maxCost !== undefined && !choices.isPriced)
        throw new errors/* UserError */.yo('max-cost needs the price of each model. Add --price NAME=IN/OUT, in dollars for a million tokens.');
    const unreadable = new Set();
    const detected = detect(await filesOf(repository, unreadable), inputs.workingDirectory ? repository.prefix : '');
    const commands = commandsInUse(detected, choices);
    const names = ['dispatch', 'requests', 'gate', 'forks'];
    if (commands.prepare && (await wantsNightly()))
        names.push('lint');
    const files = names.map(name => {
        const { file, does } = WORKFLOWS[name];
        const path = `.github/workflows/${file}`;
        const text = workflowText(name, detected, choices, names);
        return { path, does, text, status: create(repository.root, path, text, settings.dryRun) };
    });
    const host = (0,hosts/* httpUrl */.q3)(settings.baseUrl)?.hostname;
    const doubts = [
        ...[...unreadable, ...detected.doubts],
        !commands.validate && 'No test command was found, so changes will be marked "not validated". Set validate.',
        !commands.format && 'No formatter was found to be in use. If you have one, set format.',
        !commands.prepare && 'No linter was found, so there is no nightly lint fix. Name one with --prepare.',
        branch.guessed && `The default branch was taken to be ${branch.name}. The gate scores only pull requests into it.`,
        !inputs.model &&
            (host
                ? `No --model was given, and ${host} may not have the default, ${settings.model}. Set model.`
                : `No --model or --base-url was given, so the workflows use OpenAI's ${settings.model}.`),
        host && (0,hosts/* isLoopback */.U9)(host) && `base-url is on ${host}, which only a runner on this machine can reach.`,
    ].filter(doubt => typeof doubt === 'string');
    const { projects, sources } = detected;
    return { projects, sources, commands, files, doubts, steps: stepsLeft(choices, commands) };
}
function commandsInUse(detected, { given }) {
    const found = Object.entries(commandInputs(detected));
    const setup = detected.setup.flatMap(step => ('run' in step ? inFolder(step.folder ?? '', step.run) : [])).join('\n') || undefined;
    return { setup, ...Object.fromEntries(found.map(([name, text]) => [name, given[name] ?? text])) };
}
/** A file that cannot be read counts as empty, and why is added to `unreadable`. */
async function filesOf(repository, unreadable) {
    const listing = await (0,repo_listing/* listWorktree */.SC)({ ...repository, prefix: '' });
    const onDisk = (path) => (0,external_node_path_.join)(repository.root, path);
    return {
        paths: [...listing.keys()],
        isExecutable(path) {
            const mode = listing.get(path)?.mode ?? '';
            return /^\d/.test(mode)
                ? mode === '100755'
                : (((0,external_node_fs_.statSync)(onDisk(path), { throwIfNoEntry: false })?.mode ?? 0) & 0o100) > 0;
        },
        read(path) {
            try {
                const stat = (0,external_node_fs_.statSync)(onDisk(path));
                if (!stat.isFile() || stat.size > MOST_BYTES)
                    throw new errors/* UserError */.yo(`It is not a file of at most ${MOST_BYTES / 2 ** 20} MiB.`);
                return (0,saved_text/* readSavedText */.Z)((0,external_node_fs_.readFileSync)(onDisk(path)));
            }
            catch (error) {
                unreadable.add(`${path} could not be read: ${(0,errors/* messageOf */.bD)(error)}`);
                return '';
            }
        },
    };
}
function create(root, path, text, dryRun) {
    const file = (0,external_node_path_.join)(root, path);
    try {
        if ([file, file.replace(/yml$/, 'yaml')].some(name => (0,external_node_fs_.lstatSync)(name, { throwIfNoEntry: false })))
            return 'kept';
        if (dryRun)
            return 'not-written';
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
        return 'written';
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${path} could not be written: ${(0,errors/* messageOf */.bD)(error)}. Mend that and run init again.`);
    }
}
function stepsLeft({ action, app, given, defaultBranch, testSecrets }, commands) {
    const flags = DOCTOR_FLAGS.flatMap(name => {
        const value = commands[name] ?? given[name];
        return typeof value === 'string' ? value.split('\n').map(line => ` --${name} ${(0,core_text/* shellWord */.r7)(line)}`) : [];
    });
    return [
        action === EXAMPLE_ACTION && 'Replace OWNER in these files with the account that hosts Reflectdiff.',
        !isPinned(action) &&
            `Pin ${action} to a commit if you can: a tag can be moved. Until then a comment exempts it from zizmor's rule.`,
        `Set the project up here, and check the key, the model and the tests: reflectdiff doctor${flags.join('')}`,
        "Add the endpoint's key as the repository secret OPENAI_API_KEY: gh secret set OPENAI_API_KEY",
        testSecrets.length > 0 && `Add the repository secrets that your commands need: ${testSecrets.join(', ')}.`,
        typeof given['base-url'] === 'object' &&
            "Add the endpoint's address, which may hold a key, as the secret OPENAI_BASE_URL.",
        app
            ? 'Create a GitHub App that may read actions and write contents, issues, pull requests and commit statuses, and install it on this repository. Save its client ID as the variable REFLECTDIFF_CLIENT_ID, and its private key as the secret REFLECTDIFF_PRIVATE_KEY.'
            : 'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
        `Read the files, commit them, and merge them into ${defaultBranch}.`,
        `To have the gate block merges, make the status reflectdiff/gate a required check on ${defaultBranch}.`,
        !app &&
            "On each pull request that Reflectdiff opens or revises, approve the runs of your own CI, which GitHub holds back for the workflow's token. The gate does not wait. An auto-merge with that token starts no push workflow, and so no deployment. To avoid both, delete these files and run init --app.",
    ].filter(step => typeof step === 'string');
}


/***/ })

};
