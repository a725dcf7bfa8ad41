// Brings a page to life. The scripts handle events, focus and history; all rules are in Python.

import { setUpCopying } from "./copy.js";
import { LivePage } from "./live.js";
import { setUpLookupForm } from "./lookup-form.js";
import { setUpSearch } from "./search.js";

const container = document.querySelector("[data-live]");
const livePage = container && new LivePage(container);
for (const form of document.querySelectorAll("form.oxo-lookup")) setUpLookupForm(form, livePage);
setUpSearch();
setUpCopying();
