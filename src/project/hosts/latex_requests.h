// Answers the requests that sprig.sty writes during a run of LaTeX.
#pragma once

#include "project/hosts/guest.h"

#define REQUESTS_ENDING ".sprig.requests"
#define ANSWERS_ENDING ".sprig.tex"
#define ANSWERS_START "% Written by sprig for sprig.sty"

// `folder` is where LaTeX ran. A request that fails gets no answer, and the others still do. False
// if the file is not one of requests at all.
bool latex_answer_requests(Guest *guest, const Source *requests, const char *folder, Buffer *out);
