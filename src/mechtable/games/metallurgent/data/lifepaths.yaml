# The book prints no Lifepaths. These are house-made.
barge-child: {name: Raised on the barges, raises: [finesse, intuition], lowers: calculation, knowledge: geography}
hill-farm: {name: Off a hill farm, raises: [endurance, athletics], lowers: guile, knowledge: meteorology}
works-town: {name: Born in a works town, raises: [endurance, investigation], lowers: grace, knowledge: engineering}
embassy: {name: An embassy childhood, raises: [grace, composure], lowers: endurance, knowledge: language}
scholarship: {name: A scholarship child, raises: [calculation, investigation], lowers: athletics, knowledge: mathematics}
fairground: {name: Fairground stock, raises: [guile, finesse], lowers: composure, knowledge: aesthetics}
