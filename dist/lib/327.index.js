export const id = 327;
export const ids = [327];
export const modules = {

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ whyNotAFile),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   Tl: () => (/* binding */ ignoreFilesIn),
/* harmony export */   iC: () => (/* binding */ UNTRACKED),
/* harmony export */   ss: () => (/* binding */ ignoreFilesOnDisk),
/* harmony export */   tA: () => (/* binding */ SPARSE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9390);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8960);







/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = 'untracked';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .IGNORE_FILE_NAMES */ .BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(deleted))
        if (files.get(path)?.mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
async function listCommit(git, commit) {
    const files = new Map();
    for (const line of commit ? (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', commit])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
        return 'is a symbolic link';
    return mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG ? 'is a submodule' : undefined;
}
/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. A link counts as its target, as it does on disk. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedText */ .Z)(bytes, { name: path }));
}


/***/ }),

/***/ 4708:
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
// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/repo/listing.ts
var repo_listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/run/session.ts
var run_session = __webpack_require__(5793);
;// CONCATENATED MODULE: ./src/setup/toolchain.ts
/** The value beside the first condition that holds. */
function firstOf(...choices) {
    return choices.find(([condition]) => condition)?.[1];
}
/** A step for each command that is given. */
function commandsIn({ prefix }, ...commands) {
    return commands.flatMap(run => (run ? { run, folder: prefix } : []));
}
/** The path from the root of the closest of these files. */
function nearestFile(folder, ...names) {
    const found = folder.nearest(...names);
    return found && found.prefix + names.find(found.has);
}
/** A TOML file in the one spelling that the patterns here expect: double quotes, and no comments or indentation. */
function plainToml(folder, path) {
    return folder
        .read(path)
        .replace(/"(?:\\.|[^"\\\n])*"|'([^'\n]*)'|#.*/g, (text, literal) => literal === undefined ? text.replace(/^#.*/, '') : JSON.stringify(literal))
        .replaceAll('\t', ' ')
        .replace(/^ +/gm, '')
        .replace(/^\[[\w". -]+\]/gm, header => header.replace(/[ "]/g, ''));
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
    read(folder) {
        const all = /^\[workspace[\].]/m.test(plainToml(folder, 'Cargo.toml')) ? ' --workspace' : '';
        const locked = folder.nearest('Cargo.lock');
        // The runner's own toolchain has both components. One that the project names may not.
        const components = folder.nearest('rust-toolchain.toml', 'rust-toolchain') &&
            'rustup toolchain install && rustup component add clippy rustfmt';
        return {
            name: 'Cargo',
            setup: commandsIn(folder, components, locked ? 'cargo fetch --locked' : 'cargo fetch'),
            test: `cargo test${all}`,
            format: all ? 'cargo fmt --all' : 'cargo fmt',
            lock: locked && 'cargo update --workspace',
            // Not --all-targets, since benchmarks often need a nightly compiler.
            lint: `cargo clippy${all} --tests --quiet --message-format short`,
        };
    },
};
const maven = {
    manifests: ['pom.xml'],
    standsAlone: [],
    read(folder) {
        const pom = folder.read('pom.xml').replace(/<!--[^]*?(-->|$)/g, '');
        const mvn = `${wrapperOr(folder, 'mvnw', 'mvn')} -B`;
        const goal = (plugin, name) => [pom.includes(`>${plugin}<`), `${mvn} -q ${name}`];
        return {
            name: 'Maven',
            setup: [java(pom.matchAll(/<(?:java\.version|(?:maven\.compiler\.)?(?:release|source|target))>(\d+)/g))],
            test: `${mvn} test`,
            format: firstOf(goal('spotless-maven-plugin', 'spotless:apply'), goal('fmt-maven-plugin', 'fmt:format'), goal('spring-javaformat-maven-plugin', 'spring-javaformat:apply')),
            lint: firstOf(goal('maven-checkstyle-plugin', 'checkstyle:check'), goal('maven-pmd-plugin', 'pmd:check')),
        };
    },
};
const gradle = {
    manifests: GRADLE_FILES,
    standsAlone: ['gradlew'],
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
                java(build.matchAll(/(?:JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_|Compatibility *= *["']?)(\d+)/g)),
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
function java(versions) {
    const version = Math.max(OLDEST_JAVA, ...[...versions].map(match => Number(match[1])));
    return { uses: SETUP_JAVA, with: { distribution: 'temurin', 'java-version': String(version) } };
}

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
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
const node = { manifests: ['package.json'], standsAlone: ALL_LOCKS, read };
function read(folder) {
    const doubts = [];
    const manifest = manifestIn(folder);
    if (!manifest)
        doubts.push('package.json is not a JSON object, so its scripts are unknown.');
    const top = folder.nearest(...ALL_LOCKS) ?? folder;
    const manager = managerIn(top, doubts);
    const run = (script) => `${manager.name} ${script === 'test' ? '' : 'run '}${script}`;
    const text = (name) => String(manifest?.scripts?.[name] ?? '').trim();
    const script = (names, unfit) => names.find(name => text(name) && !unfit.test(text(name))) ?? '';
    const declared = [manifest, manifestIn(top)].flatMap(one => Object.keys({ ...one?.dependencies, ...one?.devDependencies }));
    const tool = (name, command) => [
        declared.includes(name),
        `${manager.exec} ${command}`,
    ];
    const test = script(['test', 'test:ci', 'test:unit', 'tests'], /no test specified|--watch(All)?(\s|$)|^(echo [^&;|]*|exit \d|true)$/i);
    const check = script(['lint', 'lint:js', 'eslint'], /--watch/);
    // What the linter can fix by itself needs no model.
    const lint = check && [text(check), `npm run ${check} --`].includes(text('lint:fix').replace(' --fix', '')) ? 'lint:fix' : check;
    // A script that formats everything with Prettier is slower than Prettier on the changed files, and no different.
    const format = script(['format', 'fmt', 'format:write', 'format:fix'], /^(?!.*(--write|-w\b|--fix)).*(--check|--list-different|prettier)|^prettier (--write \.|\. --write)$/);
    return {
        name: manager.name,
        setup: [
            { uses: SETUP_NODE, with: versionOf(folder, manifest) },
            ...commandsIn(top, manager.obtain, manager.install),
        ],
        test: firstOf([test, run(test)], [manifest?.workspaces || folder.has('pnpm-workspace.yaml'), manager.testMembers], tool('vitest', 'vitest run'), tool('jest', 'jest'), tool('mocha', 'mocha')),
        format: firstOf([format, run(format)], tool('prettier', 'prettier --write --ignore-unknown {files}'), tool('@biomejs/biome', 'biome format --write --no-errors-on-unmatched {files}')),
        lock: manager.lock,
        lint: firstOf([lint, manager.quietly(lint)], tool('eslint', 'eslint --fix .'), tool('@biomejs/biome', 'biome lint --write'), ...['oxlint', 'xo', 'standard'].map(name => tool(name, `${name} --fix`))),
        doubts,
    };
}
function manifestIn(folder) {
    const value = (0,core_text/* parseJson */.qF)(folder.read('package.json'));
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
}
function versionOf(folder, manifest) {
    const range = String(manifest?.engines?.node ?? '');
    const allowsNewest = /^\s*(\*?|(.*\|\|)?\s*>=?\s*v?(1?\d|2[0-3])(\.[\dx]+)*)\s*$/.test(range);
    const isPinned = manifest?.volta?.node || !allowsNewest;
    const file = nearestFile(folder, '.nvmrc', '.node-version') ?? (isPinned && `${folder.prefix}package.json`);
    return file ? { 'node-version-file': file } : { 'node-version': '24' };
}
function managerIn(folder, doubts) {
    const [, named, major] = /^(\w+)@(\d+)/.exec(String(manifestIn(folder)?.packageManager)) ?? [];
    const locked = Object.entries(LOCKS).flatMap(([name, files]) => (files.some(folder.has) ? name : []));
    const name = named ?? locked[0] ?? 'npm';
    if (!named && locked.length > 1) {
        doubts.push(`There are lock files of ${locked.join(' and ')}, and ${name} was chosen. Set packageManager in package.json.`);
    }
    if (name === 'pnpm') {
        const version = /^lockfileVersion: \D?(\d+)/m.exec(folder.read('pnpm-lock.yaml'))?.[1] ?? '';
        const hasLock = folder.has('pnpm-lock.yaml');
        return {
            name,
            obtain: named ? 'corepack enable' : `npm install --global pnpm@${PNPM_BY_LOCK[version] ?? 10}`,
            install: `pnpm install ${hasLock ? '--frozen-lockfile' : '--no-lockfile'}`,
            lock: hasLock ? 'pnpm install --no-frozen-lockfile' : undefined,
            exec: 'pnpm exec',
            quietly: script => `pnpm --silent run ${script}`,
            testMembers: 'pnpm --recursive test',
        };
    }
    if (name === 'yarn') {
        const modern = named ? major !== '1' : folder.has('.yarnrc.yml') || folder.read('yarn.lock').includes('__metadata:');
        const [frozen, free] = modern ? ['--immutable', ' --no-immutable'] : ['--frozen-lockfile', ''];
        const hasLock = folder.has('yarn.lock');
        if (modern && !named && !folder.read('.yarnrc.yml').includes('yarnPath'))
            doubts.push('The version of Yarn is unknown. Set packageManager in package.json.');
        return {
            name,
            obtain: 'corepack enable',
            install: hasLock ? `yarn install ${frozen}` : `yarn install${free}`,
            lock: hasLock ? `yarn install${free}` : undefined,
            exec: modern ? 'yarn' : 'yarn --silent',
            quietly: script => `yarn ${modern ? '' : '--silent '}run ${script}`,
            testMembers: modern ? 'yarn workspaces foreach --all run test' : 'yarn workspaces run test',
        };
    }
    if (name !== 'npm')
        doubts.push(`The project uses ${name}, which init does not know. The steps use npm: correct them.`);
    const hasLock = LOCKS.npm.some(folder.has);
    return {
        name: 'npm',
        install: hasLock ? 'npm ci' : 'npm install --no-package-lock',
        lock: hasLock ? 'npm install' : undefined,
        exec: 'npx',
        quietly: script => `npm run ${script} --silent`,
        testMembers: 'npm test --workspaces --if-present',
    };
}

;// CONCATENATED MODULE: ./src/setup/python.ts


const SETUP_PYTHON = 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0';
const python_LOCKS = ['uv.lock', 'poetry.lock'];
const OTHER_MANAGERS = ['Pipfile', 'pdm.lock', 'pixi.toml', 'environment.yml'];
const SETTINGS = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini', '.pre-commit-config.yaml'];
const REQUIREMENTS = /^(requirements[-_./])?((dev|develop|tests?|testing|lint|base|requirements)([-_]requirements)?)\.txt$/;
const TOOLS = /\b(pytest|ruff|black|flake8|pylint)\b/;
const TEST_FILE = /(^|\/)(test_\w*|\w+_test|tests)\.py$/;
const python = {
    manifests: ['pyproject.toml', 'setup.py', 'requirements.txt', 'requirements-dev.txt', 'requirements.in', 'Pipfile'],
    standsAlone: python_LOCKS,
    read: python_read,
};
function python_read(folder) {
    const manager = python_managerIn(folder);
    // isort's `profile = "black"` names a style, and not a tool that is in use.
    const settings = [...SETTINGS.map(folder.read), manager.declared].join('\n').replace(/#.*|profile *=.*/g, '');
    const uses = (tool, ...files) => new RegExp(`\\b${tool}\\b`).test(settings) || files.some(folder.has) ? tool : undefined;
    const ruff = uses('ruff', 'ruff.toml', '.ruff.toml');
    const linter = ruff ?? uses('flake8', '.flake8') ?? uses('pylint', '.pylintrc');
    const formatter = uses('black') ?? ruff;
    const test = testCommand(folder, uses('pytest', 'pytest.ini', 'conftest.py') !== undefined);
    // A requirement starts a line or a string. A table such as [tool.ruff] installs nothing.
    const add = (tool) => tool && !new RegExp(`(^\\s*|["'])${tool}\\b`, 'm').test(manager.declared) ? manager.add(tool) : undefined;
    const run = (command) => command && manager.runner + command;
    // Only `python -m` lets tests import from a project that is not installed.
    const isBare = manager.runner !== '' && isPackage(folder);
    const other = OTHER_MANAGERS.find(folder.has);
    return {
        name: manager.name,
        setup: [
            { uses: SETUP_PYTHON, with: python_versionOf(folder) },
            ...commandsIn(folder, ...manager.install, add(test === 'pytest' && test), add(formatter)),
        ],
        test: run(test === 'pytest' && !isBare ? 'python -m pytest' : test),
        // Given a file by name, both would read it as Python whatever it is.
        format: run(firstOf([formatter === 'black', 'black .'], [formatter, 'ruff format .'])),
        lock: manager.lock,
        lint: run(firstOf([ruff, 'ruff check --fix --quiet --output-format concise .'], [linter === 'flake8', 'flake8 --extend-exclude .venv'], [linter, 'pylint --score n --recursive y --ignore .venv .'])),
        lintSetup: commandsIn(folder, add(linter !== formatter && linter)),
        doubts: other && manager.name === 'pip' ? [`init does not read ${other}. The steps use pip: correct them.`] : [],
    };
}
function testCommand(folder, usesPytest) {
    const tests = folder.paths.filter(path => TEST_FILE.test(path));
    const [first] = tests;
    if (usesPytest)
        return 'pytest';
    if (!first)
        return undefined;
    if (folder.has('manage.py'))
        return 'python manage.py test';
    const start = external_node_path_.posix.dirname(first);
    const isPlain = (path) => /^[\w./-]+$/.test(path) && external_node_path_.posix.dirname(path) === start;
    const texts = tests.slice(0, 20).map(folder.read);
    const isUnittest = texts.every(text => text.includes('TestCase') && !text.includes('pytest'));
    if (!isUnittest || !tests.every(path => isPlain(path) && !path.endsWith('_test.py')))
        return 'pytest';
    return `python -m unittest discover${start === '.' || folder.has(`${start}/__init__.py`) ? '' : ` -s ${start}`}`;
}
function python_versionOf(folder) {
    const hasCeiling = /^(requires-python *= *"[^"]*(<|==|~=|3\.1[4-9])|python *= *"([^"]*[<~]|\d))/m.test(plainToml(folder, 'pyproject.toml'));
    const file = nearestFile(folder, '.python-version') ?? (hasCeiling && `${folder.prefix}pyproject.toml`);
    return file ? { 'python-version-file': file } : { 'python-version': '3.13' };
}
function isPackage(folder) {
    return folder.has('setup.py') || /^\[build-system\]/m.test(plainToml(folder, 'pyproject.toml'));
}
function python_managerIn(folder) {
    const toml = plainToml(folder, 'pyproject.toml');
    const top = folder.nearest(...python_LOCKS);
    const extras = listsOfTools(toml, 'project.optional-dependencies');
    const groups = listsOfTools(toml, 'dependency-groups');
    const flags = (flag, names) => names.map(name => ` --${flag} ${name}`).join('');
    if (top ? top.has('uv.lock') : /^\[tool\.uv\b/m.test(toml)) {
        const chosen = flags('extra', extras) +
            flags('group', groups.filter(name => name !== 'dev'));
        const members = /^\[tool\.uv\.workspace\]/m.test(toml) ? ' --all-packages' : '';
        const install = ['pip install uv', `uv sync${top ? ' --locked' : ''}${members}${chosen}`];
        return {
            name: 'uv',
            install,
            lock: top && 'uv lock',
            runner: 'uv run ',
            add: tool => `uv pip install ${tool}`,
            declared: toml,
        };
    }
    if (top || /^\[tool\.poetry\b/m.test(toml)) {
        const optional = [...toml.matchAll(/^\[tool\.poetry\.group\.([\w-]+)\]\s+optional *= *true/gm)].map(match => match[1]);
        const chosen = flags('extras', extras) +
            flags('with', optional.filter(name => /dev|test|lint/.test(name)));
        const install = ['pipx install poetry', `poetry install${chosen}`];
        const add = (tool) => `poetry run pip install ${tool}`;
        return { name: 'Poetry', install, lock: top && 'poetry lock', runner: 'poetry run ', add, declared: toml };
    }
    const found = folder.paths.filter(path => REQUIREMENTS.test(path) && path.includes('requirements'));
    // A file for development tends to repeat the one for tests, and to pin it differently.
    const files = found.filter(path => !(/dev/.test(path) && found.some(other => other.replace(/test(s|ing)?/, 'dev') === path && other !== path)));
    const legacy = `${folder.read('setup.py')}\n${folder.read('setup.cfg')}`;
    const legacyExtra = /extras_require[^]*?(?:["']|^)(tests?|testing|dev)["']? *[:=]/m.exec(legacy)?.[1];
    const wanted = legacyExtra ? [...extras, legacyExtra] : extras;
    const itself = isPackage(folder) || /^\[project\]/m.test(toml);
    const sources = files.map(path => path.replace(/txt$/, 'in')).filter(folder.has);
    return {
        name: 'pip',
        install: [
            files.length > 0 && `pip install${files.map(path => ` -r ${path}`).join('')}`,
            itself && `pip install -e ${wanted.length > 0 ? `'.[${wanted.join(',')}]'` : '.'}`,
            groups.length > 0 && `pip install --upgrade pip && pip install${flags('group', groups)}`,
            sources.length > 0 && 'pip install pip-tools',
        ],
        lock: sources.map(path => `pip-compile --quiet ${path}`).join(' && ') || undefined,
        runner: '',
        add: tool => `pip install ${tool}`,
        declared: [toml, legacyExtra ? legacy : '', ...files.map(folder.read)].join('\n'),
    };
}
/** The names of the lists in a TOML table that hold a test runner, a linter or a formatter. */
function listsOfTools(toml, table) {
    const body = toml.split(/^(?=\[)/m).find(part => part.startsWith(`[${table}]`)) ?? '';
    return body
        .split(/^(?="?[\w-]+"? *= *\[)/m)
        .flatMap(list => (TOOLS.test(list) && /^"?([\w-]+)"? *=/.exec(list)?.[1]) || []);
}

;// CONCATENATED MODULE: ./src/setup/detect.ts



const ECOSYSTEMS = [node, python, go, cargo, maven, gradle];
/** Folders whose manifests are not the repository's own work. */
const ASIDE = /(^|\/)(\.[^/]*|node_modules|vendor|third[-_]party|examples?|samples?|demos?|docs?|_*(tests?|fixtures?)_*|testdata|templates?|fuzz|bench\w*)\//i;
const DEEPEST = 2;
const MOST_PROJECTS = 6;
/** Finds the projects in the working directory, which `prefix` names, and in the folders just below it. */
function detect(files, prefix) {
    const folderAt = folders(files);
    const top = folderAt(prefix);
    const found = projectsIn(top);
    const projects = found
        .slice(0, MOST_PROJECTS)
        .map(({ ecosystem, at }) => ({ ...ecosystem.read(folderAt(prefix + at)), at }));
    const doubts = projects.flatMap(({ name, at, test, doubts = [] }) => [...doubts, ...(test || projects.length === 1 ? [] : [`No test command was found for ${name}.`])].map(doubt => at ? `In ${at}: ${doubt}` : doubt));
    if (found.length > MOST_PROJECTS) {
        const left = new Set(found.slice(MOST_PROJECTS).map(({ at }) => at));
        doubts.push(`There are too many projects for one workflow. These were left out: ${[...left].slice(0, 20).join(', ')}.`);
    }
    if (found.length === 0)
        doubts.push('No project of npm, pnpm, Yarn, uv, Poetry, pip, Go, Cargo, Maven or Gradle was found. Add the steps that set yours up.');
    const commands = (pick) => projects.flatMap(project => inFolder(project.at, pick(project)));
    const tests = commands(({ test }) => test);
    return {
        projects: projects.map(({ name, at }) => (at ? `${name} in ${at}` : name)),
        setup: distinct(projects.flatMap(({ setup }) => setup)),
        lintSetup: distinct(projects.flatMap(({ lintSetup = [] }) => lintSetup)),
        validate: tests.length === 0 && /^test *:/m.test(top.read('Makefile')) ? ['make test'] : tests,
        format: commands(({ format }) => format),
        regenerate: commands(({ lock }) => lock),
        lint: commands(({ lint }) => lint),
        doubts,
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
function folders({ paths, read, isExecutable }) {
    const all = new Set(paths);
    return function folderAt(prefix) {
        const has = (path) => all.has(prefix + path);
        const parent = prefix.replace(/[^/]*\/$/, '');
        return {
            prefix,
            has,
            paths: paths.filter(path => path.startsWith(prefix)).map(path => path.slice(prefix.length)),
            read: path => (has(path) ? read(prefix + path) : ''),
            isExecutable: path => isExecutable(prefix + path),
            nearest: (...names) => names.some(has) ? folderAt(prefix) : prefix ? folderAt(parent).nearest(...names) : undefined,
        };
    };
}
/** `{files}` would name them from the working directory, so a formatter in a subfolder takes all of that folder. */
function inFolder(at, command) {
    if (!command)
        return [];
    return [
        at ? `(cd ${shellWord(at.replace(/^-/, './-').slice(0, -1))} && ${command.replace('{files}', '.')})` : command,
    ];
}
function shellWord(text) {
    return /^[\w./:@+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
/** A job has one version of each language, so the first project's counts. */
function distinct(steps) {
    const keys = steps.map(step => ('uses' in step ? step.uses : JSON.stringify(step)));
    return steps.filter((_, index) => keys.indexOf(keys[index]) === index);
}

;// CONCATENATED MODULE: ./src/setup/fill.ts
const EXAMPLE_ACTION = 'OWNER/reflectdiff@v1';
const USES_ACTION = `uses: ${EXAMPLE_ACTION}`;
/** Every example sets its project up with these steps, and then perhaps the sandbox. */
const EXAMPLE_SETUP = /^ {6}- uses: actions\/setup-node@.*\n(?: {8}.*\n)* {6}- run: npm ci\n(?: {6}- run: sudo .*\n)*/gm;
/** The Action's inputs: all that is indented below its `with:`. */
const INPUTS = new RegExp(`(?<=${USES_ACTION}\\n {8}with:\\n)(?: {10}.*\\n)*`, 'g');
const INPUT_INDENT = ' '.repeat(10);
function fill(example, { action, setup, inputs, defaultBranch }) {
    // zizmor wants a commit, which only the user can name. They are told so.
    const waiver = /@[\da-f]{40}$|^\.\//.test(action) ? '' : ' # zizmor: ignore[unpinned-uses]';
    const branch = defaultBranch.replace(/[+!]/g, '\\$&');
    return example
        .replace(INPUTS, block => inputs(block.includes(' mode: gate\n')).reduce(withInput, block))
        .replace(/(?<=^ {4}branches: \[)main(?=\]$)/m, () => (branch.includes(',') ? quoted(branch) : scalar(branch)))
        .replace(EXAMPLE_SETUP, () => setup.map(stepText).join(''))
        .replaceAll(USES_ACTION, () => `uses: ${action}${waiver}`);
}
/** Replaces an input, with the comments above it, or adds it at the end. */
function withInput(block, [name, value]) {
    const entry = new RegExp(`(?:^ {10}#.*\\n)*^ {10}${name}:.*\\n(?: {12}.*\\n)*`, 'm');
    const text = value === undefined ? '' : `${INPUT_INDENT}${name}: ${valueText(value)}\n`;
    return entry.test(block) ? block.replace(entry, () => text) : block + text;
}
function valueText(value) {
    if (typeof value !== 'string')
        return `\${{ ${value.expression} }}`;
    // Only outside a block is there room for the comment.
    if (inert(value) !== value)
        return `${quoted(inert(value))} # zizmor: ignore[obfuscation]`;
    const lines = value.split('\n');
    const fitsBlock = lines.length > 1 && lines.every(line => /^\S(.*\S)?$/.test(line) && !/\p{Cc}/u.test(line));
    return fitsBlock ? ['|', ...lines].join(`\n${INPUT_INDENT}  `) : scalar(value);
}
function stepText(step) {
    const field = ([name, value]) => `${name}: ${scalar(inert(value))}`;
    const lines = 'uses' in step
        ? [`uses: ${step.uses}`, 'with:', ...Object.entries(step.with).map(entry => `  ${field(entry)}`)]
        : [field(['run', step.run]), ...(step.folder ? [field(['working-directory', step.folder.slice(0, -1)])] : [])];
    return `      - ${lines.join('\n        ')}\n`;
}
/** A runner evaluates `${{` wherever it stands, even inside quotes. */
function inert(text) {
    return text.replaceAll('${{', () => "${{ '${{' }}");
}
/** Plain where YAML reads back the same text. It would read `3.10` as 3.1, and `off` as false. */
function scalar(text) {
    const isPlain = /^[\w./($][ -~]*$/.test(text) && !/: | #|[: ]$/.test(text);
    const isTyped = /^(y|n|yes|no|on|off|null|\.inf|\.nan|(?![1-9]\d{0,14}$)\.?\d[\w.:+-]*)$/i.test(text);
    return isPlain && !isTyped ? text : quoted(text);
}
function quoted(text) {
    return /^[ -~]*$/.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/setup/wishes.ts
// What the command line says the workflows should hold.




/** These describe one run, and would be wrong in a workflow that serves many. */
const FOR_ONE_RUN = ['goal', 'goalFile', 'mode', 'issue', 'pullRequest', 'proposal', 'branch', 'images'];
/** Secrets, and the inputs that init itself acts on. */
const NOT_WRITTEN = ['apiKey', 'githubToken', 'dryRun', 'base'];
function refuseInputsOfOneRun(inputs) {
    const stray = FOR_ONE_RUN.find(name => inputs[name]?.trim());
    if (stray)
        throw new errors/* Fault */.vC(`init has no --${(0,table/* dashed */.Gg)(stray)}, since its workflows serve many runs. Leave it out.`);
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
        throw new errors/* Fault */.vC('--action must be the address of the Action, such as acme/reflectdiff@v1.');
    return `${name}@${ref}`;
}
/** The inputs to write, as they were typed, by their dashed names. */
function inputsToWrite(typed, session, { root, prefix }) {
    const { baseUrl, promptsDir, threshold, trigger } = session.settings;
    if (trigger && !/^[/@!]?\w[\w./-]*$/.test(trigger))
        throw new errors/* Fault */.vC('--trigger goes into the condition of a job, so it must be one plain word, such as /reflectdiff.');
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
        const holdsSecret = session.redact(value) !== value;
        // Some endpoints take their key in the address.
        if (name === 'baseUrl' && (holdsSecret || /[?&](?!api-version=)/.test(value)))
            return ['base-url', { expression: 'secrets.OPENAI_BASE_URL' }];
        if (holdsSecret)
            throw new errors/* Fault */.vC(`--${(0,table/* dashed */.Gg)(name)} holds a secret, which must not go into a workflow. Take it out.`);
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
const SANDBOX_SETUP = [
    { run: 'sudo apt-get update && sudo apt-get install -y bubblewrap' },
    { run: 'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0' },
];
/** The inputs that hold the project's commands. */
function commandInputs({ lint, format, regenerate, validate }) {
    return {
        prepare: lint.join('\n') || undefined,
        format: format.join('; ') || undefined,
        regenerate: regenerate.join('\n') || undefined,
        validate: validate.join('\n') || undefined,
    };
}
function workflowText(name, findings, { given, sandboxed, ...wishes }) {
    const { file, example } = WORKFLOWS[name];
    let text = (0,saved_text/* readSavedText */.Z)((0,external_node_fs_.readFileSync)(example))
        .replace('gh workflow run dispatch.yml', `gh workflow run ${file}`)
        .replaceAll(' gate.yml', ` ${WORKFLOWS.gate.file}`)
        .replaceAll(' requests.yml', ` ${WORKFLOWS.requests.file}`);
    const chosen = { ...commandInputs(findings), ...given };
    // On dispatch the threshold is a field of the form, so the user's is its default.
    if (name === 'dispatch' && typeof given.threshold === 'string') {
        text = text.replace("default: '7'", `default: '${given.threshold}'`);
        delete chosen.threshold;
    }
    // The job's condition names the trigger and its label too.
    const { trigger } = given;
    if (name === 'requests' && typeof trigger === 'string')
        text = text.replace(/(?<=['"])(\/?)reflectdiff(?=['"])/g, (_, slash) => slash ? trigger : trigger.replace(/^\//, ''));
    const setup = [
        ...findings.setup,
        ...(name === 'lint' ? findings.lintSetup : []),
        ...((sandboxed ?? text.includes(' sandbox: on\n')) ? SANDBOX_SETUP : []),
    ];
    const inputs = (isGate) => Object.entries(chosen).filter(([input]) => ONLY_FOR[input] ? ONLY_FOR[input].includes(name) : !isGate || SHARED_INPUT.test(input));
    return fill(text, { ...wishes, setup, inputs });
}

;// CONCATENATED MODULE: ./src/setup/init.ts












/** More than any manifest or lock file. */
const MOST_BYTES = 64 * 2 ** 20;
/** Writes the workflows for a repository. It runs none of its code, calls nothing, and overwrites nothing. */
async function init({ inputs, action, wantsNightly, env, signal }) {
    refuseInputsOfOneRun(inputs);
    const session = await (0,run_session/* openSession */.fA)({ ...inputs, env, signal });
    const { settings } = session;
    const repository = await (0,repo_repository/* openRepository */.h_)(session.directory, session.env, signal);
    const branch = await findDefaultBranch(repository, settings.base);
    const wishes = {
        action: readAction(action),
        defaultBranch: branch.name,
        given: inputsToWrite(inputs, session, repository),
        sandboxed: inputs.sandbox?.trim() ? settings.sandbox !== 'off' : undefined,
    };
    const unreadable = new Set();
    const findings = detect(await filesOf(repository, unreadable), inputs.workingDirectory ? repository.prefix : '');
    const commands = commandsInUse(findings, wishes);
    const names = ['dispatch', 'requests', 'gate'];
    if (commands.prepare && (await wantsNightly()))
        names.push('lint');
    const files = names.map(name => {
        const { file, does } = WORKFLOWS[name];
        const path = `.github/workflows/${file}`;
        const text = workflowText(name, findings, wishes);
        return { path, does, text, status: create(repository.root, path, text, settings.dryRun) };
    });
    const host = (0,hosts/* httpUrl */.q3)(settings.baseUrl)?.hostname;
    const doubts = [
        ...[...unreadable, ...findings.doubts],
        !commands.validate && 'No test command was found, so changes will be marked "not validated". Set validate.',
        !commands.format && 'No formatter was found. If you have one, set format.',
        !commands.prepare && 'No linter was found, so there is no nightly lint fix. Name one with --prepare.',
        branch.guessed && `The default branch was taken to be ${branch.name}. The gate scores only pull requests into it.`,
        !inputs.model &&
            (host
                ? `No --model was given, and ${host} may not have the default, ${settings.model}. Set model.`
                : `No --model or --base-url was given, so the workflows use OpenAI's ${settings.model}.`),
        host && (0,hosts/* isLoopback */.U9)(host) && `base-url is on ${host}, which only a runner on this machine can reach.`,
    ].filter(doubt => typeof doubt === 'string');
    return { projects: findings.projects, commands, files, doubts, steps: stepsLeft(wishes, commands) };
}
function commandsInUse(findings, { given }) {
    const found = Object.entries(commandInputs(findings));
    const setup = findings.setup.flatMap(step => ('run' in step ? step.run : [])).join('\n') || undefined;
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
                    throw new errors/* Fault */.vC(`It is not a file of at most ${MOST_BYTES / 2 ** 20} MiB.`);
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
        throw new errors/* Fault */.vC(`${path} could not be written: ${(0,errors/* messageOf */.bD)(error)}. Mend that and run init again.`);
    }
}
function stepsLeft({ action, given, defaultBranch }, commands) {
    const flags = ['working-directory', 'base-url', 'model', 'review-model', 'sandbox', 'validate'].flatMap(name => {
        const value = commands[name] ?? given[name];
        return typeof value === 'string' ? value.split('\n').map(line => ` --${name} ${shellWord(line)}`) : [];
    });
    return [
        action === EXAMPLE_ACTION &&
            'Replace OWNER in these files with the account that hosts Reflectdiff, which --action would have named.',
        !/@[\da-f]{40}$|^\.\//.test(action) &&
            `Pin ${action} to a commit if you can: a tag can be moved. Until then a comment exempts it from zizmor's rule.`,
        `Set the project up here, and check the key, the model and the tests: reflectdiff doctor${flags.join('')}`,
        "Add the endpoint's key as the repository secret OPENAI_API_KEY: gh secret set OPENAI_API_KEY",
        typeof given['base-url'] === 'object' &&
            "Add the endpoint's address, which may hold a key, as the secret OPENAI_BASE_URL.",
        'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
        `Read the files, commit them, and merge them into ${defaultBranch}.`,
        `To have the gate block merges, make the status reflectdiff/gate a required check on ${defaultBranch}.`,
    ].filter(step => typeof step === 'string');
}


/***/ })

};
