sprig = find_program('true')
