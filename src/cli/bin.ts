#!/usr/bin/env node
import "../common/node/warnings";
import "./main";
