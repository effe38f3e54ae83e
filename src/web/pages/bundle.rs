//! Joins a page's script and all that it imports into one, without comments. On a poor connection, a request for each
//! module would take twice as long as everything else together.
//!
//! It goes by lines and does not parse, which keeps a JavaScript compiler out of the build. That is sound for scripts
//! that Prettier has laid out and that keep to the forms that `eslint.config.js` allows.

/// `read` gives the source at a path. `None` if anything is missing, or if the imports run in a circle.
pub fn bundle(entry: &str, read: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let mut bundle = Bundle { read, modules: Vec::new(), begun: Vec::new(), code: String::new() };
    let (code, _) = bundle.link(entry)?;
    Some(bundle.code + &code)
}

struct Bundle<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    /// The paths of those in `code`. The exports of each are in a constant named `$` and its place here.
    modules: Vec<String>,
    /// Also has those whose imports are still being added.
    begun: Vec<String>,
    code: String,
}

impl Bundle<'_> {
    /// Adds a module after those that it imports, unless it is there already, and gives its place.
    fn add(&mut self, path: String) -> Option<usize> {
        if let Some(place) = self.modules.iter().position(|added| *added == path) {
            return Some(place);
        }
        if self.begun.contains(&path) {
            return None;
        }
        self.begun.push(path.clone());
        let (code, exports) = self.link(&path)?;
        let place = self.modules.len();
        self.code += &format!("const ${place} = (() => {{\n{code}return {{ {} }};\n}})();\n", exports.join(", "));
        self.modules.push(path);
        Some(place)
    }

    /// A module's code without `import` and `export`, and the names that it exports.
    fn link(&mut self, path: &str) -> Option<(String, Vec<String>)> {
        let source = without_comments(&(self.read)(path)?);
        let mut lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && *line != "export {};");
        let (mut code, mut exports) = (String::new(), Vec::new());
        while let Some(line) = lines.next() {
            if let Some(first) = line.strip_prefix("import {") {
                let mut statement = first.to_owned();
                while !statement.ends_with("';") {
                    statement += lines.next()?;
                }
                let (names, from) = statement.strip_suffix("';")?.split_once("} from '")?;
                let place = self.add(resolve(path, from))?;
                code += &format!("const {{{}}} = ${place};", names.replace(" as ", ": "));
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let mut words = declaration.trim_start_matches("async ").split([' ', '(']);
                exports.push(words.nth(1)?.to_owned());
                code += declaration;
            } else {
                code += line;
            }
            code.push('\n');
        }
        Some((code, exports))
    }
}

fn without_comments(source: &str) -> String {
    let lines: String = source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut pieces = lines.split("/**");
    let first = pieces.next();
    first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect()
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut path: Vec<&str> = importer.split('/').collect();
    path.pop();
    for step in relative.split('/').filter(|step| *step != ".") {
        if step == ".." {
            path.pop();
        } else {
            path.push(step);
        }
    }
    path.join("/")
}

#[cfg(test)]
mod tests {
    use super::bundle;

    #[test]
    fn each_module_comes_once_after_its_imports_and_without_comments() {
        let read = |path: &str| {
            let source = match path {
                "js/page.js" => {
                    "// A page.\nimport { b } from './b/b.js';\nimport {\n  a as c,\n} from './a.js';\nb(c);\n"
                }
                "js/b/b.js" => "import { a } from '../a.js';\n/**\n * Why.\n */\nexport async function b(x) {}\n",
                "js/a.js" => "export const a = /** @type {string} */ ('http://a');\n",
                "js/circle.js" => "import { a } from './circle.js';\n",
                _ => return None,
            };
            Some(source.to_owned())
        };
        let joined = [
            "const $0 = (() => {\nconst a =  ('http://a');\nreturn { a };\n})();\n",
            "const $1 = (() => {\nconst { a } = $0;\nasync function b(x) {}\nreturn { b };\n})();\n",
            "const { b } = $1;\nconst {a: c,} = $0;\nb(c);\n",
        ];
        assert_eq!(bundle("js/page.js", &read), Some(joined.concat()));
        assert_eq!((bundle("js/other.js", &read), bundle("js/circle.js", &read)), (None, None));
    }
}
