// Go, Cargo, Maven and Gradle. Each brings its own test command, so there is little to look for.
import { commandsIn, firstOf, pinned, type Ecosystem, type Folder, type WorkflowStep } from './toolchain.js'

const SETUP_GO = 'actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0'
const SETUP_JAVA = 'actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0'
const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts']
/** Current Maven plugins and Gradle need this to run, and it still compiles for Java 8. */
const OLDEST_JAVA = 17

export const go: Ecosystem = {
  manifests: ['go.mod'],
  standsAlone: ['go.mod'],
  installs: /^go (mod download|install \S+@)/,
  checks: /^(go (test|vet|build)|gotestsum|richgo test|staticcheck|golangci-lint run)\b/,
  read(folder) {
    const config = ['yml', 'yaml', 'toml', 'json'].map(type => `.golangci.${type}`).find(folder.has)
    // Version 2 refuses the configuration of version 1.
    const isSecond = config && /^\s*"?version"? *[:=] *["']?2/m.test(folder.read(config))
    const source = isSecond ? 'v2/cmd/golangci-lint@latest' : 'cmd/golangci-lint@v1.64.8'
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
      lintSetup: commandsIn(
        folder,
        config && `GOTOOLCHAIN=auto go install github.com/golangci/golangci-lint/${source}`,
      ),
    }
  },
}

export const cargo: Ecosystem = {
  manifests: ['Cargo.toml'],
  standsAlone: ['Cargo.lock'],
  installs: /^(cargo (fetch|install)|rustup) /,
  checks: /^cargo (\+stable )?(test|nextest run|build|check|clippy|fmt|doc)\b/,
  read(folder, habits) {
    const all = folder.value('Cargo.toml', 'workspace') ? ' --workspace' : ''
    const locked = folder.nearest('Cargo.lock')
    // The runner's own toolchain has both components. One that the project names may not.
    const components =
      folder.nearest('rust-toolchain.toml', 'rust-toolchain') &&
      'rustup toolchain install && rustup component add clippy rustfmt'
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
    }
  },
}

export const maven: Ecosystem = {
  manifests: ['pom.xml'],
  standsAlone: [],
  checks: /^(mvn|(bash )?\.\/mvnw) (.* )?(compile|test|package|verify|install|\w+:check)( |$)/,
  read(folder) {
    const pom = folder.read('pom.xml').replace(/<!--[^]*?(-->|$)/g, '')
    const mvn = `${wrapperOr(folder, 'mvnw', 'mvn')} -B`
    const goal = (plugin: string, name: string): [boolean, string] => [pom.includes(`>${plugin}<`), `${mvn} -q ${name}`]
    return {
      name: 'Maven',
      setup: [java(folder, pom.matchAll(/<(?:java\.version|(?:maven\.compiler\.)?(?:release|source|target))>(\d+)/g))],
      test: `${mvn} test`,
      format: firstOf(
        goal('spotless-maven-plugin', 'spotless:apply'),
        goal('fmt-maven-plugin', 'fmt:format'),
        goal('spring-javaformat-maven-plugin', 'spring-javaformat:apply'),
      ),
      lint: firstOf(goal('maven-checkstyle-plugin', 'checkstyle:check'), goal('maven-pmd-plugin', 'pmd:check')),
    }
  },
}

export const gradle: Ecosystem = {
  manifests: GRADLE_FILES,
  standsAlone: ['gradlew'],
  checks: /^(gradle|(bash )?\.\/gradlew) (.* )?\S*([tT]est|[cC]heck|build)( |$)/,
  read(folder) {
    const scripts = folder.paths.filter(path => /^([^/]+\/)?build\.gradle(\.kts)?$/.test(path))
    const build = scripts
      .map(folder.read)
      .join('\n')
      .replace(/^\s*\/\/.*/gm, '')
    const program = wrapperOr(folder, 'gradlew', 'gradle')
    const task = (plugin: string, name: string): [boolean, string] => [build.includes(plugin), `${program} -q ${name}`]
    const isLocked = folder.paths.some(path => path.endsWith('gradle.lockfile'))
    return {
      name: 'Gradle',
      setup: [
        java(
          folder,
          build.matchAll(/(?:JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_|Compatibility *= *["']?)(\d+)/g),
        ),
      ],
      test: `${program} test`,
      format: firstOf(task('spotless', 'spotlessApply'), task('gradle.ktlint', 'ktlintFormat')),
      lock: isLocked ? `${program} -q dependencies --write-locks` : undefined,
      lint: firstOf(
        task('detekt', 'detekt'),
        task('gradle.ktlint', 'ktlintCheck'),
        task('checkstyle', 'checkstyleMain'),
      ),
    }
  },
}

/** A wrapper that was committed from Windows is often not executable. */
function wrapperOr(folder: Folder, wrapper: string, installed: string): string {
  if (!folder.has(wrapper)) return installed
  return folder.isExecutable(wrapper) ? `./${wrapper}` : `bash ./${wrapper}`
}

function java(folder: Folder, versions: Iterable<RegExpMatchArray>): WorkflowStep {
  const version =
    parseInt(pinned(folder, 'java') ?? '') || Math.max(OLDEST_JAVA, ...[...versions].map(match => Number(match[1])))
  return { uses: SETUP_JAVA, with: { distribution: 'temurin', 'java-version': String(version) } }
}
