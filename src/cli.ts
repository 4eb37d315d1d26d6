#!/usr/bin/env node
import "./node/warnings";
import "./cli/main";
