# The book prints no Professions. These are house-made.
fitter: {name: Fitter, raises: finesse, knowledge: engineering, proficiency: mechanical}
surveyor: {name: Surveyor, raises: investigation, knowledge: geography, proficiency: navigational}
forecaster: {name: Forecaster, raises: calculation, knowledge: meteorology, proficiency: atmospheric}
wireless-clerk: {name: Wireless clerk, raises: composure, knowledge: language, proficiency: modern}
shop-steward: {name: Shop steward, raises: grace, knowledge: politics, proficiency: cultural}
ambulance-driver: {name: Ambulance driver, raises: endurance, knowledge: medicine, proficiency: physical}
camp-cook: {name: Camp cook, raises: intuition, knowledge: gastronomy, proficiency: culinary}
