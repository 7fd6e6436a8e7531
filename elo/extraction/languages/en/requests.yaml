# How customers ask for things. docs/configuration.md, "Requests", explains the keys.
agree:
  phrases: [yes, yess*, yeah, yeh, yea, ya, yah, yep, yup, aye, ok, okay, okey, okie, kk, sure, book,
    sign me up, put me down, pencil me in, count me in, im in, go ahead, go for it, go on then, lets do it,
    lets go, do it, sounds good, sounds great, sounds fine, sounds fair, sounds like a plan, that works,
    yeah right now, yeah right away,
    works for me, suits me, agree*, deal, no problem*, no prob, no probs, not a problem, no worries,
    no objection*, why not, dont see why not, of course, please do, thats fine, that is fine, its fine, price is fine, fine by me,
    fine with me, very well, fine then, fine thanks, alright, all right, confirm,
    absolutely, definitely, certainly, dont mind, do not mind, wouldnt mind, cant say no, wont say no,
    cant complain, ill take it, id like that, wed like that, would be great, thatd be great, by all means,
    you bet, for sure, thats right, thats correct, thats it, exactly, indeed, 👍, 👌, ✅, ✔]
  alone: [y, k, fine, please, pls, perfect, great, good, cool, awesome, correct, right, i do, it is, uh huh,
    mhm, np, i guess, i guess so, i think so, i suppose, fair enough, "+"]
decline:
  phrases: [no, noo, nooo*, nope, nah, naw, no thanks, no thank you, no way, yeah no, yeah nah, too expensive,
    too much, too pricey, too steep, too dear, ill pass, not now, not for now, not right now, not yet,
    not really, not this time, not for me, not worth it, rather not, dont think so, dont book,
    do not book, dont want, do not want, dont bother, no deal, no need, absolutely not, definitely not,
    certainly not, of course not, cant afford*, maybe later, some other time, go elsewhere,
    go somewhere else, 👎, ❌]
  alone: [n, pass, "-"]
person:
  phrases: [real person, live person, actual person, real human, live agent, transfer me, human being,
    someone call me, somebody call me, call me back,
    human please, agent please, operator please, manager please]
  together:  # since "I'm a manager" asks for nobody
    - [talk*, speak*, chat with, get me, give me, connect*, transfer, put me, switch me, want a, want an,
       need a, need an, i want, i need, i get, is there, call the, please, pls, plz]
    - [human, a person, to person, operator, agent, representative, rep, a manager, the manager,
       your manager, to manager, supervisor, customer service, customer support, to someone, with someone,
       to somebody, with somebody, staff, your boss, to the owner, in charge, to a technician, to a mechanic]
  alone: [human, a human, person, agent, operator, manager, representative, support, customer service,
    customer support]
restart:
  phrases: [start over, start again, start afresh, start fresh, start from scratch, from the beginning,
    begin again, new request, start all over]
  alone: [restart, reset]
cancel:
  phrases: [cancel, cancle, cansel, take me off the, forget it, forget about it, not interested, no longer need*, dont need it anymore,
    call it off, call off]
  together: [[delete, remove, scrap], [my appointment, the appointment, my booking, the booking, my reservation]]
  alone: [stop, quit, never mind, nevermind, nvm, changed my mind, i changed my mind, ive changed my mind]
complaint:
  phrases: [is a scam, scammers, scammed me, ripped me off, took my money, stole my money,
    rude to me, money back, want a refund, want my refund, need a refund, demand a refund, get a refund,
    like a refund, give me a refund, refund me, refund please, full refund, make a complaint,
    file a complaint, have a complaint, want to complain, like to complain, you broke, you guys broke,
    you ruined, you guys ruined, you damaged, you guys damaged, you scratched, you lost my, you overcharged,
    charged me twice, charged twice, botched, sue you, warranty claim]
  alone: [refund, complaint]
  all_of:
    - [you fixed, you repaired, you replaced, you changed, you installed, you put in, you fitted, you did,
       you serviced, you swapped, you worked on, you just, you guys fixed, you guys repaired,
       you guys replaced, you guys did, you guys changed, you guys put, your repair, your work, your fix,
       your mechanic, your technician, your tech, your guy, fixed here, repaired here, replaced here,
       done here, serviced here, fixed at your, repaired at your, fixed by you, repaired by you,
       back from you, back from your, picked it up, got it back, after the repair, since the repair,
       after the service, since the service, last repair, last visit]
    - [still, already, worse, same problem, same issue, same fault, same thing, again, fell off, falling off,
       came off, coming off, came loose, peeling, lifting, leak*, stopped working, doesnt work, not working,
       isnt working, wont, failed, faulty, defective, missing, terrible, awful, bad job, flicker*, squeak*,
       grind*, died, dead, wrong]
  unless: [great job, good job, happy with, my other, another phone, another car, works great, thanks again,
    you again, you just tell, you just give, you just check, you just look, you just fix, you just replace]
move:
  phrases: [reschedul*, rescedul*, reshedul*, reschedual*, rebook, postpone, move appointment, change appointment, change booking, change the time,
    change my time, change the day, change the date, move the time, can i move it, can we move it, can you move it,
    could i move it, could we move it, could you move it, need to move it, want to move it, like to move it, push it back,
    bring it forward, move it back, move it forward, move it up]
  together:
    - [move, change, push, shift, switch, bring forward, swap]
    - [my appointment, the appointment, our appointment, my appt, my booking, the booking, our booking,
       my reservation, the reservation, my visit, my slot, her appointment, his appointment, their appointment]
  alone: [move it, move, move it please, please move it, a different time, different time]
when:
  phrases: [when am i booked, when am i due, what time am i, what day am i, what time was i, what day was i, when was i,
    what time is mine, what time was mine, when is mine, whens mine, what time was that, what time are we, when am i in, when do i come, am i booked,
    am i still booked, are we still on, what time did i book, what time was it, when is it again,
    when am i coming, when should i come, when should i be there, what time should i come, what time should i be,
    what time do i, when did i book, what day did i book, what did we agree, when are you expecting me, who am i seeing,
    who is it with, whos it with, forgot when, forgot what time, forgot the time, is my appointment still, do i have an appointment,
    what did i book, what have i booked, what am i booked, my appointments, when was it, what day is it on, what day was it, what time did we, what day did we]
  together:
    - [when is, whens, when was, what time, what day, what date, remind me, confirm, check]
    - [my appointment, my appt, my booking, my reservation, my visit, my slot, our appointment, her appointment,
       his appointment, their appointment]
  alone: [when is it, what time is it again, what time is it, what time again, when, what time, what day is it, remind me]
  all_of: [[i left, dropped off, dropped it off, is my, is the repair], [ready, finished, any news, any update]]
late:
  phrases: [running late, running behind, stuck in traffic, im late, i am late, were late, im delayed,
    held up, behind schedule, a bit behind, a little behind, mins behind, minutes behind, ill be delayed, got delayed,
    is delayed, traffic is, bad traffic, bus is late, train is late, missed my bus, missed the bus, missed my train, bit late,
    little late, running l8]
  together:
    - [running, ill be, shell be, hell be, will be, gonna be, going to be, might be, may be, min, mins, minutes]
    - [late]
cannot_come:
  phrases: [fixed it myself, fixed it already, already fixed it, got it fixed, cant make it, cannot make it, wont make it, cant make my, cant make the, cant come, cannot come,
    wont be coming, not coming, able to make it, able to come, not going to make it, not gonna make it,
    have to miss, missed my appointment, cant be there, wont be there, wont be able to make, wont be able to come, wont be able to be there,
    not be able to make, not be able to come, not able to make, not able to come, able to be there,
    unable to come, unable to attend, unable to make, cant attend, cannot attend, cant get there, something came up,
    something has come up, somethings come up, no longer works, doesnt work anymore, doesnt work for me anymore,
    cant make tomorrow, cant make today, cant make that, cant do it anymore, dont think i can make it, dont think ill make it]
free_times:
  phrases: [what times, which times, what slots, any slots, any openings, free slot*, free times,
    available times, available slot*, times available, availability, anything available, anything free,
    when are you free, when can i come, when can you fit, next available, earliest you,
    any times, what time do you have, what time can i, what time can you, what days, any appointments, any spots, open slots,
    any space, any room, got anything, when can you see, when could i come, when could you, when do you have,
    whens the next, when is the next, show me times, show me the times, what have you got, whats free, whats available]
  together: [[whats, what is, whens, when is], [the soonest, the earliest, your soonest, your earliest]]
