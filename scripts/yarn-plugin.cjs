// Yarn 2 and later do not run the "prepare" script after an install, so .yarnrc.yml names this plugin, which does.
// A "postinstall" script would serve too, but would also run for everyone who installs the packed package.

module.exports = {
  name: 'prepare-after-install',
  factory: (require) => ({
    hooks: {
      afterAllInstalled() {
        const { execFileSync } = require('node:child_process');
        execFileSync(process.execPath, [`${__dirname}/prepare.js`], { stdio: 'inherit' });
      },
    },
  }),
};
