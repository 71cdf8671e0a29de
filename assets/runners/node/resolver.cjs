// Lets a test reach the solution as "./solution", as though the two were in one folder.
"use strict";

const path = require("node:path");

const root = path.dirname(__dirname);

/**
 * @param {string} request
 * @param {{defaultResolver: (request: string, options: object) => string}} options
 */
module.exports = (request, options) => {
  try {
    return options.defaultResolver(request, options);
  } catch (error) {
    const bare = request.replace(/\.[jt]s$/, "");
    const entry = bare === "./solution" ? [`./${process.env.GREENROOM_ENTRY}`] : [];
    for (const other of request.startsWith(".") ? [bare, ...entry] : []) {
      for (const from of [options, { ...options, basedir: root }]) {
        try {
          return options.defaultResolver(other, from);
        } catch {
          // The first error is the one that names what the test asked for.
        }
      }
    }
    throw error;
  }
};
