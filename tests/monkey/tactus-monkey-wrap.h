/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The linker sends the editor's calls of each function that meson.build lists to a stand-in. */
#define TACTUS_MONKEY_STAND_IN(name, stand_in) __typeof__ (name) (stand_in) __asm__("__wrap_" #name)
#define TACTUS_MONKEY_ORIGINAL(name, alias) __typeof__ (name) (alias) __asm__("__real_" #name)
